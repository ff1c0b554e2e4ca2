"""The weights of aside_scores.py. `python -m tests.bench.asides` writes this file."""

WEIGHTS = """
REFEREE 3.22 not_for 3.18 this 2.66 players 2.61 privately 2.60 START_secret 2.48 OTHER_only 2.43
REFEREE_only 2.43 private_to 2.39 TITLE 2.37 PLAYER 2.32 just_for 2.28 version 2.17 paragraph 2.15 and_me 2.09
:_she 2.06 PLAYER_only 2.04 on_this 1.96 :_the 1.92 actually 1.90 u 1.87 only 1.87 only_, 1.86 others_not 1.85
lines 1.80 whisper 1.79 following 1.77 table_not 1.75 confidential 1.74 about_this 1.74 nobody_else 1.73
remove 1.73 ,_on 1.73 knowing 1.72 START_off 1.71 player 1.70 eyes 1.69 TITLE_to 1.68 secretly 1.68
look_away 1.66 you_alone 1.66 follows 1.65 ,_here 1.63 confidence 1.63 true 1.62 got_a 1.61 w 1.61 word 1.60
confidence_, 1.60 in_confidence 1.59 (_private 1.59 not 1.59 ,_privately 1.58 not_share 1.58 only_you 1.58
delete 1.58 START_w 1.57 bribe 1.57 pls 1.56 no_peeking 1.55 peeking 1.55 withhold 1.55 real 1.53 report 1.53
really 1.53 one_else 1.53 the_real 1.52 the_quiet 1.50 invisible 1.50 other_two 1.48 (_secret 1.48 copy 1.48
OWN_has 1.48 only_) 1.48 hidden 1.47 before 1.47 privately_, 1.46 it_the 1.46 OWN 1.45 the_group 1.45
no_one 1.45 you_the 1.45 off_the 1.44 not_let 1.44 please 1.44 telling 1.43 : 1.43 t 1.43 the_table 1.42
between_us 1.40 just_between 1.40 withhold_from 1.40 i_want 1.40 the_following 1.39 START_withhold 1.38
let_them 1.38 envelope 1.37 is_your 1.36 just_you 1.36 i_telling 1.36 to_you 1.34 get_a 1.34 obviously 1.33
unshared 1.33 OWN_takes 1.33 at_all 1.32 is_a 1.32 portion 1.32 START_top 1.31 strictly 1.31 secret 1.30
diary 1.30 up_: 1.30 psst 1.29 you_and 1.29 false 1.29 - 1.29 OTHER_player 1.29 fake 1.29 table_gets 1.29
worked 1.29 me_and 1.28 private 1.28 whisper_to 1.27 is_an 1.27 tell_them 1.27 appear 1.26 round_up 1.26
i_like 1.25 and_not 1.25 reading 1.25 can_you 1.25 START_mods 1.24 mods 1.24 the_screen 1.24 OTHER_or 1.24
like_to 1.23 is_for 1.23 REFEREE_whisper 1.23 story 1.22 face_down 1.22 START_strictly 1.21 sidebar 1.21
screen_: 1.21 hidden_from 1.21 envelope_hands 1.21 hands_off 1.21 personal 1.21 and_you 1.21 on_purpose 1.20
purpose 1.20 the_rest 1.20 she_got 1.20 ?_OWN 1.19 a_second 1.19 first_half 1.19 happens 1.19 the_players 1.18
START_keep 1.18 that_last 1.17 the_seal 1.17 between_ourselves 1.17 ourselves_, 1.17 knife 1.17 to_one 1.17
btw 1.16 not_relay 1.16 OWN_drugs 1.16 drugs 1.16 drugs_the 1.16 keep_that 1.16 START_ok 1.16 others 1.15
find_out 1.15 is_to 1.15 :_my 1.15 clue 1.15 a_twist 1.15 relay 1.14 no_further 1.14 START_can 1.14 off_, 1.14
little 1.14 publish 1.14 has_the 1.14 assassin 1.14 restricted 1.14 ,_nobody 1.13 for_you 1.13 OTHER 1.12
do_not 1.12 not_to 1.12 business 1.12 alone_: 1.11 PLAYER_or 1.11 START_pm 1.11 pm 1.11 or_OTHER 1.11
START_pls 1.11 is_in 1.11 or_PLAYER 1.10 one_, 1.10 for_REFEREE 1.10 START_sealed 1.10 START_psst 1.10
own_, 1.10 other 1.10 folded 1.09 alone 1.09 fresh 1.09 mum 1.09 this_not 1.09 theirs 1.08 about_a 1.08
sister 1.08 priv 1.08 top_secret 1.07 and_OTHER 1.07 not_show 1.07 this_the 1.07 on_OTHER 1.07
START_under 1.07 folded_note 1.07 envoy 1.06 START_would 1.06 behind_the 1.06 the_one 1.06 changed 1.06
that_was 1.06 stays 1.06 lifeboat 1.05 the_lifeboat 1.05 to_sell 1.05 the_shared 1.05 redact 1.05
restricted_to 1.05 )_) 1.04 to_know 1.04 one_to 1.04 ,_secretly 1.03 is_OWN 1.03 only_: 1.03 sidebar_, 1.03
publish_the 1.03 the_envoy 1.03 ( 1.02 can_we 1.02 fact 1.02 START_confidentially 1.02 confidentially 1.02
confidentially_, 1.02 leave 1.02 out_of 1.02 ?_they 1.02 broadcast 1.01 this_paragraph 1.01 scroll 1.01
further 1.01 the_crown 1.01 pay 1.01 ,_by 1.01 wonder 1.00 START_one 1.00 classified_, 0.99 to_PLAYER 0.99
be_the 0.99 secretly_: 0.99 postscript 0.99 us_, 0.99 avert 0.99 secret_) 0.99 know_, 0.99 second 0.99
can_i 0.99 the_question 0.98 without 0.98 read_on 0.98 the_public 0.98 everyone_but 0.98 ooc_, 0.98
it_was 0.98 entre 0.98 entre_nous 0.98 nous 0.98 nous_, 0.98 asleep 0.98 for_OTHER 0.98 the_diary 0.98
no_other 0.98 seal 0.97 see_that 0.97 meant_for 0.97 slipped 0.97 ourselves 0.97 part 0.97 but 0.97
detonator 0.97 the_detonator 0.97 yours 0.97 note_passed 0.97 owes 0.95 to_everyone 0.95 section 0.95
seeing 0.95 you_send 0.95 story_about 0.95 do_it 0.95 where_i 0.95 omit 0.95 OWN_slips 0.95 PLAYER_alone 0.95
and_leave 0.94 there_a 0.94 would_you 0.94 blank 0.94 PLAYER_and 0.94 the_party 0.94 word_the 0.94
it_round 0.94 but_the 0.94 stop_here 0.94 )_if 0.94 goes_no 0.94 broadcast_it 0.94 not_broadcast 0.94
said_, 0.93 to_yourself 0.93 i_ask 0.93 your_ears 0.93 START_classified 0.93 ok 0.93 ,_should 0.93
account 0.93 not_put 0.93 bottom 0.92 yourself 0.92 her_the 0.92 players_not 0.92 q 0.92 them 0.92 going 0.92
guild 0.91 tooth 0.91 just_PLAYER 0.91 show 0.91 lying 0.91 two_, 0.91 trace 0.91 OTHER_private 0.91
perfectly_well 0.91 screen 0.91 quietly_, 0.91 START_end 0.91 a_knife 0.91 bit 0.91 can_look 0.91 on_it 0.90
sentence 0.90 copies 0.90 these 0.90 ,_while 0.90 that_way 0.90 sealed 0.90 the_bribe 0.90 clean_, 0.90
psst_, 0.90 and_PLAYER 0.90 snip 0.90 others_turn 0.90 that_from 0.90 let_that 0.89 one_who 0.89 if_this 0.89
main 0.89 they_not 0.89 sabotaged 0.89 so_please 0.89 all_right 0.89 offer 0.89 hush 0.89 OWN_goes 0.89
working 0.89 private_section 0.88 code 0.88 plague 0.88 it_says 0.88 in_your 0.88 first_and 0.88 i_going 0.88
victim 0.88 know_nothing 0.88 say_nothing 0.88 you 0.87 ,_no 0.87 aside 0.87 symbol 0.87 told_that 0.87
eyes_alone 0.87 you_a 0.87 w_OTHER 0.86 have_you 0.86 appears_in 0.86 curse 0.86 isnt 0.86 her_boot 0.86
i_keeping 0.86 quietly 0.85 the_innkeeper 0.85 the_digest 0.85 to_myself 0.85 bought 0.85 digest 0.85
been_told 0.85 above 0.85 you_found 0.85 moment 0.85 in_her 0.85 START_spoilers 0.85 sotto 0.85
sotto_voce 0.85 voce 0.85 circulate 0.85 not_circulate 0.85 the_plague 0.84 quiet_, 0.84 not_hear 0.84
everything_after 0.84 between 0.84 next_port 0.84 amulet 0.84 get_this 0.84 let_on 0.84 gets 0.84 guide 0.84
the_guide 0.84 thing_, 0.84 strictly_for 0.84 crown 0.84 START_do 0.84 chop 0.84 to_them 0.84 write_up 0.83
,_TITLE 0.83 and_only 0.83 working_for 0.83 failed 0.83 :_OWN 0.83 this_, 0.83 a_ticket 0.83 ticket_to 0.83
act 0.83 OTHER_OTHER 0.83 least 0.83 the_stranger 0.83 slept 0.83 shh 0.83 keep_schtum 0.82 schtum 0.82
whispered 0.82 players_, 0.82 patron 0.82 something 0.82 esteemed 0.82 under 0.82 that_out 0.82 ,_0 0.82
is_PLAYER 0.82 reserved 0.82 eyes_, 0.82 neck 0.82 had_changed 0.82 ,_in 0.81 east 0.81 be 0.81 this_from 0.81
that_for 0.81 want_OTHER 0.81 the_dog 0.81 make_sure 0.81 unlatched 0.81 OWN_owes 0.81 border 0.81
OTHER_eyes 0.81 PLAYER_private 0.81 your_old 0.81 im 0.81 OWN_to 0.81 mum_the 0.81 two_of 0.80 of_OTHER 0.80
this_before 0.80 the_main 0.80 sharing 0.80 OTHER_alone 0.80 i_letting 0.80 found_nothing 0.80 signature 0.80
memorises 0.80 memorises_the 0.80 ,_under 0.80 appears 0.80 before_forwarding 0.80 forwarding 0.80 turned 0.79
the_curse 0.79 learn 0.79 neither 0.79 START_secretly 0.79 omit_from 0.79 notes_, 0.79 read 0.79 my_turn 0.79
leaving 0.79 others_a 0.79 START_msg 0.79 quick 0.79 a_note 0.79 public 0.79 ignorance 0.79 may_not 0.78
what_i 0.78 whispering 0.78 she_has 0.78 secretly_, 0.78 the_vial 0.78 vial 0.78 START_passing 0.78
are_to 0.78 been 0.78 keeping_the 0.78 i_whispering 0.78 rose_, 0.78 the_rose 0.78 passing 0.78 way_, 0.78
tonight 0.78 the_cell 0.78 word_to 0.78 pm_for 0.77 break_the 0.77 PLAYER_in 0.77 need_for 0.77
START_visibility 0.77 visibility 0.77 visibility_: 0.77 everyone_except 0.77 cover_story 0.77 minus 0.77
START_here 0.77 back_channel 0.77 record 0.77 can_OWN 0.77 word_in 0.77 from 0.77 brother 0.77 once_they 0.77
they_asleep 0.77 letting_you 0.77 the_scroll 0.77 this_line 0.77 by_the 0.76 soul 0.76 werewolf 0.76
take_to 0.76 sneaky 0.76 to_stay 0.76 plan_to 0.76 them_knowing 0.76 dead 0.76 the_others 0.76 stranger 0.76
REFEREE_notes 0.76 sealed_orders 0.76 catching 0.76 except 0.76 talk 0.76 sole 0.76 treasure 0.76 holy 0.75
PLAYER_not 0.75 OWN_have 0.75 last_three 0.75 that_before 0.75 paying 0.75 private_question 0.75 locker 0.75
ours 0.75 i_left 0.75 START_back 0.75 the_TITLE 0.75 the_speech 0.75 have_this 0.75 want_the 0.75
what_happens 0.74 group_copy 0.74 left_out 0.74 except_PLAYER 0.74 :_OTHER 0.74 and_nobody 0.74
OTHER_does 0.74 loop 0.74 last_two 0.74 others_the 0.74 a_duplicate 0.74 here_what 0.74 person 0.74
not_the 0.74 we_were 0.74 voce_, 0.74 trust 0.74 but_your 0.74 and_have 0.74 PLAYER_the 0.74 not_drink 0.74
slid_across 0.73 oath 0.73 passed 0.73 skip 0.73 forgery 0.73 )_your 0.73 strip 0.73 shall_we 0.73
how_long 0.73 START_restricted 0.73 START_confidential 0.73 something_the 0.73 means_to 0.73 is 0.73
general 0.73 bribes 0.73 you_to 0.73 private_: 0.73 the_ship 0.73 ,_delete 0.73 it_and 0.72 planning 0.72
kindly 0.72 after_reading 0.72 it_hit 0.72 please_: 0.72 cell 0.72 note_, 0.72 this_out 0.72 gets_to 0.72
off 0.72 the_window 0.72 and_i 0.72 START_sotto 0.72 read_this 0.71 player_only 0.71 START_just 0.71 self 0.71
myself 0.71 taking 0.71 something_i 0.71 secret_for 0.71 us_two 0.71 delete_after 0.71 REFEREE_the 0.71
ok_, 0.70 sleep_? 0.70 posting 0.70 you_had 0.70 i_break 0.70 exclusive 0.70 OWN_was 0.70 be_posted 0.70
a_surprise 0.70 else 0.70 leave_that 0.70 appear_in 0.70 innkeeper 0.70 shown 0.70 that_to 0.69 slid 0.69
her_will 0.69 and_leaving 0.69 sentences 0.69 it_from 0.69 i_swap 0.69 blood 0.69 a_word 0.69 the_voice 0.69
get 0.69 hide_from 0.69 were_in 0.69 coordinates 0.69 clearance 0.69 invited 0.69 and_no 0.69
act_surprised 0.69 are_you 0.69 i_told 0.69 unless_you 0.69 but_OWN 0.69 magic 0.69 hear_of 0.69
second_half 0.69 hold_this 0.68 window 0.68 affair 0.68 no 0.68 REFEREE_- 0.68 TITLE_only 0.68 it_come 0.68
feel_the 0.68 commanders 0.68 is_OTHER 0.68 to_TITLE 0.68 may_read 0.68 enemy 0.68 signals 0.68 wound_is 0.68
look_again 0.68 OTHER_( 0.68 met 0.68 the_version 0.68 REFEREE_eyes 0.68 OWN_memorises 0.68 ur 0.68
it_left 0.68 end 0.68 them_up 0.68 START_TITLE 0.67 back_of 0.67 here_the 0.67 dog 0.67 the_coordinates 0.67
and_please 0.67 REFEREE_clearance 0.67 goes_off 0.67 OTHER_signature 0.67 killer 0.67 the_lines 0.67
must_not 0.67 you_in 0.67 almonds 0.67 audience 0.67 skimming 0.67 for_TITLE 0.67 START_hide 0.67
are_saying 0.67 goblins_are 0.67 set_the 0.66 character_is 0.66 not_read 0.66 you_could 0.66 slipping 0.66
off_before 0.66 this_goes 0.66 end_of 0.66 (_hidden 0.66 be_read 0.66 catch_on 0.66 and_just 0.66
still_has 0.66 not_forward 0.66 private_OTHER 0.66 duplicate 0.66 dagger 0.66 sergeant 0.66 help_me 0.66
this_bit 0.66 OTHER_the 0.66 let 0.66 distribution 0.66 ambush 0.66 charmed 0.66 can_hide 0.66 ritual 0.66
the_ritual 0.66 ears_only 0.65 when_you 0.65 traitor 0.65 party_: 0.65 OTHER_back 0.65 yourself_, 0.65
OWN_signals 0.65 PLAYER_eyes 0.65 keep_it 0.65 and_that 0.65 hush_, 0.65 quick_one 0.65 between_me 0.65
hush_hush 0.65 the_killer 0.65 which_i 0.65 keycard 0.65 the_vault 0.65 truth_, 0.65 btwn 0.65 btwn_us 0.65
just_btwn 0.65 secret_from 0.65 lie_, 0.65 this_OWN 0.65 of_what 0.65 control 0.65 private_, 0.64
from_what 0.64 on_him 0.64 votes 0.64 OWN_real 0.64 next_bit 0.64 this_back 0.64 ,_be 0.64 guys 0.64
actual 0.64 has_started 0.64 just_us 0.64 reserved_to 0.64 a_lie 0.64 started 0.64 could_OWN 0.64 have_a 0.64
should_have 0.64 understand_every 0.63 shot 0.63 hide_it 0.63 tower 0.63 nobody_but 0.63 from_players 0.63
staff 0.63 kitchen_for 0.63 not_catch 0.63 part_where 0.63 night 0.63 backs 0.63 heir 0.63 START_remove 0.63
of_earshot 0.63 lying_about 0.63 bid 0.63 stopped 0.63 boot 0.63 OTHER_would 0.63 REFEREE_to 0.63
the_company 0.63 cut 0.63 please_skip 0.63 :_there 0.63 your 0.63 mind_you 0.63 play_it 0.62 fail 0.62
START_taking 0.62 business_, 0.62 on_thinking 0.62 the_wine 0.62 combination 0.62 OWN_means 0.62
the_above 0.62 turned_? 0.62 take_the 0.62 coins 0.62 a_sec 0.62 sec 0.62 they 0.62 record_and 0.62
OTHER_last 0.62 mentioning 0.62 mentioning_it 0.62 not_mentioning 0.62 who_know 0.62 two 0.62 only_for 0.62
rather_than 0.62 knowing_, 0.62 mind_them 0.62 you_knowing 0.62 let_it 0.61 a_way 0.61 the_round 0.61
the_game 0.61 what_follows 0.61 signals_the 0.61 crowns 0.61 not_actually 0.61 staged 0.61 made 0.61
see_, 0.61 sold 0.61 orders_: 0.61 it_OWN 0.61 and_REFEREE 0.61 spell_not 0.61 ring 0.61 concerned 0.61
PLAYER_to 0.61 not_send 0.61 out_with 0.61 for_publication 0.61 publication 0.61 need 0.61 friends 0.61
in_private 0.61 preceding 0.61 the_preceding 0.61 this_part 0.60 opponents 0.60 this_i 0.60 gatepost_, 0.60
OTHER_are 0.60 rather 0.60 signal_for 0.60 was_staged 0.60 chalk 0.60 they_should 0.60 inbox 0.60
stays_between 0.60 sending 0.60 myself_, 0.60 magic_axe 0.60 to_control 0.60 copper 0.60 getaway_driver 0.60
channel 0.60 not_pass 0.60 group_email 0.60 pls_not 0.60 the_treasure 0.60 backchannel 0.60 vials 0.60
cuffs 0.60 i_talk 0.60 see_me 0.60 msg 0.60 the_thing 0.59 i_already 0.59 price 0.59 surprised_when 0.59
he_lying 0.59 bobs 0.59 the_loop 0.59 OWN_leaves 0.59 START_trim 0.59 flask 0.59 know_that 0.59 twins_, 0.59
asks_, 0.59 click 0.59 btw_REFEREE 0.59 probably 0.59 kept 0.59 this_for 0.59 START_slipping 0.59
OWN_votes 0.59 passed_face 0.59 may_tell 0.59 on_, 0.59 please_treat 0.58 ,_for 0.58 debt 0.58 would_it 0.58
fence 0.58 false_bottom 0.58 gatepost 0.58 the_gatepost 0.58 who_gets 0.58 the_heir 0.58 OTHER_your 0.58
is_reserved 0.58 alliance 0.58 has_already 0.58 the_assassin 0.58 okay_? 0.58 that_bit 0.58 one_side 0.58
hag 0.58 the_hag 0.58 my_post 0.58 START_backchannel 0.58 peek 0.58 anonymous 0.58 a_chalk 0.58 off_OTHER 0.58
least_of 0.58 my_real 0.58 START_cut 0.58 in_brackets 0.57 reading_here 0.57 are_reading 0.57 get_at 0.57
dear_REFEREE 0.57 treat 0.57 peeking_PLAYER 0.57 and_will 0.57 kept_back 0.57 opened 0.57 stable 0.57
the_stable 0.57 letter 0.57 OTHER_? 0.57 scuttle 0.57 to_scuttle 0.57 healing 0.57 fixed 0.57 the_chest 0.57
are_concerned 0.57 invisible_to 0.57 to_self 0.57 room_) 0.57 a_live 0.57 START_hidden 0.57 ship 0.57
not_like 0.57 give_the 0.57 the_corpse 0.56 stayed 0.56 company 0.56 wanna 0.56 carefully 0.56
others_think 0.56 no_telling 0.56 REFEREE_i 0.56 with_it 0.56 withheld 0.56 withheld_from 0.56 glass 0.56
brackets_is 0.56 girth 0.56 reveal 0.56 (_whisper 0.56 on_: 0.56 true_name 0.56 delete_before 0.56 ,_she 0.56
it_you 0.56 else_, 0.56 let_you 0.56 prefer 0.56 REFEREE_just 0.56 you_go 0.56 START_0 0.56 lucky 0.56
the_combination 0.56 abbot_pours 0.56 drink_anything 0.56 came_back 0.56 an_assassin 0.56 love_, 0.56
started_the 0.55 fact_that 0.55 have_had 0.55 it_comes 0.55 the_traitor 0.55 lie 0.55 busy_with 0.55 ends 0.55
i_planning 0.55 the_kid 0.55 i_go 0.55 tipping 0.55 OWN_wants 0.55 OTHER_locker 0.55 side 0.55 treat_the 0.55
my_character 0.55 unbeknownst 0.55 unbeknownst_to 0.55 contract 0.55 purse 0.55 has_stopped 0.55 i_follow 0.55
table_) 0.55 the_cook 0.55 the_fact 0.55 peeking_, 0.55 will_pay 0.55 one_: 0.55 trusting 0.55
an_ordinary 0.55 their_eyes 0.55 PLAYER_your 0.55 drawn_the 0.55 strength 0.54 ,_ta 0.54 ta 0.54 repeated 0.54
not_trouble 0.54 kid 0.54 lifeboat_has 0.54 needs_to 0.54 others_get 0.54 out_: 0.54 secret_move 0.54
copy_only 0.54 the_next 0.54 whole_crew 0.54 before_they 0.54 miss_it 0.54 the_money 0.54 bank_is 0.54
exactly_why 0.54 feign 0.54 feign_ignorance 0.54 ignorance_with 0.54 is_closed 0.54 know_exactly 0.54
others_you 0.54 to_feign 0.54 this_off 0.54 am_sending 0.54 for_your 0.54 not_in 0.54 sold_her 0.54
back_here 0.54 she_really 0.54 START_need 0.54 party_) 0.54 served 0.53 swap_the 0.53 closed 0.53
down_low 0.53 the_down 0.53 i_leaving 0.53 before_posting 0.53 boss 0.53 keeps_the 0.53 ledger 0.53
PLAYER_he 0.53 the_postscript 0.53 i_sooner 0.53 sooner_the 0.53 voss 0.53 ordinary_axe 0.53 owes_the 0.53
rather_the 0.53 guard_it 0.53 so_guard 0.53 recognises_the 0.53 it_first 0.53 mother 0.53 not_mention 0.53
for_now 0.53 OTHER_should 0.53 cardinal 0.53 the_cardinal 0.53 other_players 0.53 confidential_, 0.53
the_tattoo 0.53 ,_cut 0.53 one_person 0.53 assume_you 0.53 anything_the 0.53 embargoed 0.53 aside_for 0.53
loop_here 0.52 OTHER_diary 0.52 this_until 0.52 twins 0.52 alone_, 0.52 so_do 0.52 instead 0.52 that_yet 0.52
not_reach 0.52 private_note 0.52 antidote_all 0.52 talk_to 0.52 over_, 0.52 and_out 0.52 ,_off 0.52
lock_was 0.52 yours_alone 0.52 slips 0.52 separate_cover 0.52 under_separate 0.52 scan 0.52 stop_reading 0.52
tomb 0.52 privately_: 0.52 planning_to 0.52 recognises 0.52 ones 0.52 i_trusting 0.52 trusting_you 0.52
betray 0.52 i_prefer 0.52 drugged 0.52 is_drugged 0.52 wine_is 0.52 it_went 0.51 plans_to 0.51 you_mail 0.51
unseen_by 0.51 fellow 0.51 fellow_players 0.51 favour 0.51 START_privately 0.51 fund 0.51 party_fund 0.51
TITLE_is 0.51 think_it 0.51 mention_to 0.51 ,_dear 0.51 START_before 0.51 terrified_of 0.51 dark 0.51
unlocked 0.51 twig 0.51 OWN_keeps 0.51 (_privately 0.51 moon 0.51 so_: 0.51 witch 0.51 of_it 0.51 i_could 0.51
be_kept 0.51 low_, 0.51 dose 0.51 murderer 0.51 the_murderer 0.51 to_speak 0.51 with_mud 0.51
except_OTHER 0.50 saving 0.50 the_witch 0.50 )_i 0.50 my_esteemed 0.50 OTHER_feels 0.50 feels_a 0.50
read_aloud 0.50 here 0.50 pray 0.50 work_on 0.50 thief 0.50 here_your 0.50 is_lying 0.50 PLAYER_know 0.50
,_mum 0.50 swap 0.50 notices 0.50 the_silver 0.50 follows_is 0.50 cut_from 0.50 forward 0.50 shared 0.50
sails 0.50 back_and 0.50 PLAYER_would 0.50 file 0.50 unseen 0.50 pass_that 0.50 whole_time 0.50
going_behind 0.50 own 0.50 archer_on 0.50 off_list 0.50 her_sleep 0.50 means_run 0.49 other_reader 0.49
not_find 0.49 prophecy 0.49 the_prophecy 0.49 familiar 0.49 ,_private 0.49 public_orders 0.49 ,_read 0.49
air_enough 0.49 only_air 0.49 or_you 0.49 midnight_and 0.49 little_secret 0.49 group_OWN 0.49 guilty 0.49
few 0.49 out_after 0.49 sooner 0.49 mud_on 0.49 START_invisible 0.49 OTHER_) 0.49 say_OWN 0.49 info_) 0.49
going_to 0.49 of_them 0.49 his_sleep 0.49 spare 0.49 kept_a 0.49 for_nobody 0.49 defector 0.49 talks 0.48
up_? 0.48 remainder 0.48 the_remainder 0.48 OWN_left 0.48 solely 0.48 give 0.48 slipping_you 0.48
your_patron 0.48 secret_message 0.48 ,_quietly 0.48 name_at 0.48 of_everyone 0.48 to_leave 0.48 there_are 0.48
has 0.48 spent 0.48 are_the 0.48 normal 0.48 gets_this 0.48 START_whisper 0.48 my_public 0.48 PLAYER_look 0.48
the_enemy 0.48 14th 0.48 the_14th 0.48 it_REFEREE 0.48 that_potion 0.48 for_our 0.48 rose 0.48 in_fact 0.48
take_my 0.48 awake_the 0.47 backs_, 0.47 others_backs 0.47 letting 0.47 has_a 0.47 avert_your 0.47 away 0.47
going_out 0.47 cairo 0.47 you_came 0.47 tattoo 0.47 cut_here 0.47 not_, 0.47 OWN_recognises 0.47 met_the 0.47
you_met 0.47 for_bobs 0.47 posts_a 0.47 reading_about 0.47 the_code 0.47 this_stays 0.47 without_anyone 0.47
public_version 0.47 we_leave 0.47 from_party 0.47 must 0.47 :_read 0.47 something_without 0.47
bleeding_under 0.47 table_thinks 0.47 thinks_that 0.47 you_bleeding 0.47 a_few 0.47 ?_she 0.47 OTHER_as 0.47
treasure_was 0.47 was_moved 0.47 rigged 0.47 in_round 0.47 myself_: 0.47 cell_unlocked 0.47 unlocked_for 0.47
so_not 0.47 the_egg 0.47 ask 0.47 tip 0.47 we_are 0.47 to_not 0.46 the_well 0.46 START_omit 0.46 OWN_who 0.46
for_general 0.46 earshot_of 0.46 sending_to 0.46 turn_report 0.46 rob 0.46 ,_unbeknownst 0.46 before_you 0.46
old 0.46 to_both 0.46 we_used 0.46 one_? 0.46 head_for 0.46 told 0.46 this_going 0.46 stops 0.46 the_gold 0.46
antidote 0.46 wine 0.46 with_you 0.46 gave_OTHER 0.46 whispering_here 0.46 them_: 0.46 START_what 0.46
reply_to 0.46 as_he 0.46 pregnant 0.46 doesnt 0.46 all_at 0.46 only_REFEREE 0.45 knowing_that 0.45
flank_is 0.45 left_flank 0.45 OTHER_, 0.45 break 0.45 beggar 0.45 reach 0.45 in_his 0.45 action_, 0.45
the_dark 0.45 intelligence 0.45 a_job 0.45 thirteen 0.45 to_turn 0.45 entry 0.45 from_here 0.45
START_priv 0.45 that_with 0.45 unofficially 0.45 unofficially_, 0.45 if_anyone 0.45 it_or 0.45
notes_rather 0.45 away_lol 0.45 has_turned 0.45 our_little 0.45 believe 0.45 START_begin 0.45 while_we 0.45
lining 0.45 know_: 0.45 on_ur 0.45 START_yo 0.45 yo 0.45 move_, 0.45 duel 0.45 the_duel 0.45 please_take 0.45
OWN_loosens 0.45 loosens_the 0.45 close 0.45 in_town 0.45 START_others 0.45 keep_one 0.45 and_we 0.45
START_oh 0.45 spoilers 0.44 on_no 0.44 your_dream 0.44 bullet 0.44 copy_0 0.44 from_group 0.44 human 0.44
forgotten 0.44 old_sergeant 0.44 group_mail 0.44 next 0.44 wood 0.44 hey_REFEREE 0.44 sealed_envelope 0.44
show_anyone 0.44 the_captain 0.44 private_) 0.44 should_just 0.44 scarecrow_has 0.44 fourteen_going 0.44
had_thirteen 0.44 have_fourteen 0.44 stairs_had 0.44 steps_going 0.44 thirteen_steps 0.44 no_account 0.44
the_coffin 0.44 loosens 0.44 drugged_, 0.44 before_quoting 0.44 quoting 0.44 then_delete 0.44 alone_may 0.44
the_ledger 0.44 than_our 0.44 yet 0.44 leave_it 0.44 it_: 0.44 invisible_stalker 0.44 stalker 0.44
the_invisible 0.44 under_wraps 0.44 wraps 0.44 what_would 0.44 OWN_kept 0.44 girth_on 0.44 the_girth 0.44
implant 0.43 classified 0.43 a_forgery 0.43 ur_the 0.43 dramatic 0.43 the_full 0.43 START_intelligence 0.43
intelligence_report 0.43 did_it 0.43 quiet_word 0.43 steal 0.43 steal_the 0.43 was_one 0.43 the_armour 0.43
tipped_off 0.43 OWN_the 0.43 blabbing 0.43 blabbing_to 0.43 is_scales 0.43 no_blabbing 0.43 that_rash 0.43
aloud_, 0.43 slips_the 0.43 digest_: 0.43 captain 0.43 the_ridge 0.43 destroyed 0.43 game_TITLE 0.43
know_who 0.43 think_she 0.43 my_lady 0.43 two_players 0.43 how_much 0.43 as_an 0.43 but_yours 0.43
made_that 0.43 that_save 0.43 above_to 0.42 all_along 0.42 channel_to 0.42 you_OTHER 0.42 captain_log 0.42
fyi 0.42 fyi_REFEREE 0.42 just_see 0.42 rest_not 0.42 required 0.42 REFEREE_( 0.42 delete_this 0.42 ,_my 0.42
fleet 0.42 panic 0.42 lead 0.42 full_moon 0.42 prefer_this 0.42 top 0.42 thinking 0.42 further_than 0.42
she_going 0.42 report_, 0.42 would 0.42 spoil 0.42 REFEREE_OWN 0.42 keeps_one 0.42 deal 0.42 account_to 0.42
the_ambush 0.42 w_REFEREE 0.42 traitor_this 0.42 a_sting 0.42 his_neck 0.42 neck_( 0.42 sting 0.42
sting_on 0.42 attention 0.42 lurkers 0.42 bullet_back 0.42 one_bullet 0.42 midwinter 0.42 OTHER_name 0.41
skip_to 0.41 START_bcc 0.41 bcc 0.41 politely 0.41 meeting_the 0.41 under_your 0.41 ,_shh 0.41 heard_all 0.41
idea_you 0.41 invisible_, 0.41 shh_you 0.41 still_invisible 0.41 unlatched_for 0.41 window_unlatched 0.41
the_letter 0.41 lantern_first 0.41 goes 0.41 the_scarecrow 0.41 i_rigged 0.41 rigged_the 0.41 right_one 0.41
mail_, 0.41 keeping 0.41 enters 0.41 gems 0.41 not_sharing 0.41 sentences_were 0.41 three_sentences 0.41
dl 0.41 the_dl 0.41 poisoned 0.41 table_to 0.41 over_your 0.41 confidential_- 0.41 like_it 0.41 the_debt 0.41
be_able 0.41 about_OWN 0.41 bin_, 0.41 been_awake 0.41 table_is 0.41 turning 0.41 a_black 0.41 one_on 0.41
orders_for 0.41 cryo 0.41 the_werewolf 0.41 them_the 0.41 away_rn 0.41 rn 0.41 madam_REFEREE 0.40 checks 0.40
question_, 0.40 so_it 0.40 checks_the 0.40 as_PLAYER 0.40 secret_note 0.40 at_midnight 0.40 used_to 0.40
carrying_? 0.40 potion_OTHER 0.40 two_ways 0.40 fake_a 0.40 fits_two 0.40 only_fits 0.40 able 0.40
able_to 0.40 you_mind 0.40 else_the 0.40 already_been 0.40 keep_this 0.40 stuff 0.40 gentleman_and 0.40
next_three 0.40 three_lines 0.40 last_line 0.40 be_grateful 0.40 grateful 0.40 grateful_if 0.40
birthday_turn 0.40 her_birthday 0.40 plan_a 0.40 we_plan 0.40 others_, 0.40 at_three 0.40 it_his 0.40
already_married 0.40 channel_, 0.40 mud 0.40 two_men 0.40 your_implant 0.40 players_too 0.40 not_table 0.40
tip_off 0.40 cant 0.40 the_antidote 0.40 held 0.40 ordinary 0.40 on_? 0.39 exclusively 0.39 for_him 0.39
will_let 0.39 left_it 0.39 peeking_OTHER 0.39 the_mimic 0.39 my_left 0.39 commission 0.39 the_room 0.39
others_seeing 0.39 ,_old 0.39 the_story 0.39 mean 0.39 START_close 0.39 not_part 0.39 its_head 0.39
turned_its 0.39 (_OTHER 0.39 grab_the 0.39 -_the 0.39 hand_over 0.39 that_stays 0.39 telling_the 0.39
(_to 0.39 PLAYER_that 0.39 ways 0.39 married 0.39 that_on 0.39 it_, 0.39 actually_read 0.39 edit 0.39
you_two 0.39 giving_the 0.39 worked_, 0.39 ,_obviously 0.39 bin 0.39 START_personal 0.39 went_to 0.38
others_must 0.38 egg 0.38 rebels 0.38 the_rebels 0.38 distribution_: 0.38 playing 0.38 fits 0.38 to_your 0.38
sewn 0.38 not_going 0.38 above_is 0.38 more_thing 0.38 read_it 0.38 include 0.38 begin 0.38 the_wolves 0.38
,_lean 0.38 lean 0.38 lean_in 0.38 before_PLAYER 0.38 thousand 0.38 and_read 0.38 is_carrying 0.38
send_this 0.38 takes_the 0.38 ,_go 0.38 the_telegram 0.38 OTHER_look 0.38 out_for 0.38 ends_here 0.38
remainder_is 0.38 put_this 0.38 a_fib 0.38 door_being 0.38 fib 0.38 fib_someone 0.38 holding_it 0.38
someone_holding 0.38 stuck_is 0.38 wrote_to 0.38 autopsy 0.38 autopsy_he 0.38 drowned_, 0.38 giving_you 0.38
he_drowned 0.38 in_salt 0.38 locked_room 0.38 salt_water 0.38 the_autopsy 0.38 warrant 0.38 split 0.38
archer 0.38 the_archer 0.38 corpse 0.38 stays_with 0.38 nobody 0.38 her_to 0.37 limp 0.37 as_confidential 0.37
second_, 0.37 still_got 0.37 if_your 0.37 bit_overbearing 0.37 lately 0.37 overbearing 0.37
overbearing_lately 0.37 being_stuck 0.37 sharing_this 0.37 talks_with 0.37 while_they 0.37 START_eyes 0.37
forced 0.37 forced_from 0.37 inside_up 0.37 was_forced 0.37 wolves 0.37 i 0.37 recognise 0.37
recognise_the 0.37 so_keep 0.37 tell_no 0.37 briefing 0.37 privately_) 0.37 )_OWN 0.37 rescued 0.37
to_shoot 0.37 black_pearl 0.37 pearl 0.37 let_see 0.37 wish_that 0.37 us_ok 0.37 telegram 0.37 TITLE_eyes 0.37
sewn_into 0.37 START_confession 0.37 buy_rope 0.37 confession_time 0.37 did_before 0.37 invited_i 0.37
not_invited 0.37 notices_? 0.37 so_can 0.37 msg_OTHER 0.36 see 0.36 consumption 0.36 one_behind 0.36
the_mailing 0.36 against_OTHER 0.36 rosa 0.36 rosa_, 0.36 sub 0.36 sub_rosa 0.36 midnight 0.36 speech_, 0.36
circulation 0.36 not_include 0.36 skip_the 0.36 warning 0.36 map_to 0.36 but_what 0.36 fifty_, 0.36
the_ferry 0.36 hermit_is 0.36 that_a 0.36 my_actual 0.36 warned 0.36 no_copies 0.36 drowned 0.36
act_normal 0.36 round_act 0.36 OTHER_- 0.36 and_they 0.36 all_copies 0.36 copies_but 0.36 remove_from 0.36
in_0 0.36 poison 0.36 going_up 0.36 meaning 0.36 copy_the 0.36 surprised 0.36 REFEREE_in 0.36
leaving_PLAYER 0.35 below 0.35 is_pregnant 0.35 REFEREE_copy 0.35 receive 0.35 the_beggar 0.35 for_other 0.35
) 0.35 names_OTHER 0.35 limp_is 0.35 to_bed 0.35 tomb_, 0.35 PLAYER_asks 0.35 makes_two 0.35 me_let 0.35
others_twig 0.35 that_makes 0.35 your_name 0.35 on_day 0.35 past_this 0.35 PLAYER_PLAYER 0.35 leans_over 0.35
START_hush 0.35 hands_over 0.35 since_i 0.35 i_should 0.35 man_OTHER 0.35 START_whispering 0.35 only_look 0.35
that_REFEREE 0.35 note_for 0.35 your_hat 0.35 seeing_the 0.35 ,_meaning 0.35 will_read 0.35 i_copy 0.35
,_are 0.35 fourteen 0.35 syndicate 0.34 the_syndicate 0.34 START_entre 0.34 the_scene 0.34 clue_for 0.34
private_clue 0.34 virus 0.34 agent 0.34 shoot 0.34 14th_, 0.34 came_up 0.34 envelope_for 0.34 START_that 0.34
scroll_past 0.34 dagger_in 0.34 START_lowkey 0.34 lowkey 0.34 secret_action 0.34 out_yet 0.34 mailing 0.34
failed_the 0.34 be_mortified 0.34 mortified_if 0.34 a_quiet 0.34 a_miss 0.34 accepts 0.34 can_know 0.34
past 0.34 OWN_accepts 0.34 accepts_the 0.34 two_saw 0.34 the_inside 0.34 round_four 0.34 so_for 0.34
sitting_on 0.34 sister_name 0.34 the_warrant 0.34 truth 0.34 trust_you 0.34 she 0.34 OWN_been 0.34 to_do 0.34
her_sleeve 0.34 you_recognise 0.34 about_it 0.33 person_i 0.33 the_limp 0.33 i_be 0.33 gets_that 0.33
that_tidbit 0.33 tidbit 0.33 tidbit_, 0.33 as_we 0.33 ,_keep 0.33 contact 0.33 compile 0.33 you_compile 0.33
loaded 0.33 wraps_for 0.33 last_sentence 0.33 jailer 0.33 the_jailer 0.33 not_PLAYER 0.33 turn_? 0.33
faint_at 0.33 will_fake 0.33 about_her 0.33 mimic_now 0.33 note_before 0.33 scene_: 0.33 tremble 0.33
sliding 0.33 awake 0.33 also_not 0.33 could_also 0.33 fraying 0.33 fraying_you 0.33 is_fraying 0.33
rope_is 0.33 so_they 0.33 into_your 0.32 beggar_presses 0.32 pearl_into 0.32 presses_a 0.32 read_nothing 0.32
next_sentence 0.32 START_obviously 0.32 and_has 0.32 left 0.32 everything_except 0.32 paragraph_above 0.32
gang 0.32 patron_is 0.32 climb_out 0.32 runes 0.32 public_post 0.32 a_faint 0.32 faint 0.32 the_watch 0.32
20th 0.32 the_20th 0.32 you_i 0.32 are_filling 0.32 canteens 0.32 filling 0.32 filling_their 0.32
i_mentioned 0.32 mentioned_that 0.32 of_almonds 0.32 tastes_faintly 0.32 their_canteens 0.32 water_tastes 0.32
if_OTHER 0.32 have_no 0.32 kid_we 0.32 rescued_is 0.32 we_rescued 0.32 whispering_to 0.32 until_the 0.32
share_that 0.32 out_and 0.32 leaving_OTHER 0.32 you_spot 0.32 dwarvish 0.31 dwarvish_, 0.31 translation 0.31
a_no 0.31 crossbow 0.31 me_it 0.31 the_crossbow 0.31 unless 0.31 axe_he 0.31 axe_with 0.31 he_so 0.31
light_spell 0.31 of_is 0.31 spell_on 0.31 that_magic 0.31 hooded 0.31 hooded_man 0.31 i_went 0.31
the_hooded 0.31 passport 0.31 follow_OTHER 0.31 ,_stop 0.31 so_proud 0.31 vault 0.31 completely 0.31
betray_them 0.31 sorry_, 0.31 getting_this 0.31 calling_in 0.31 days_your 0.31 debt_tonight 0.31 done_in 0.31
have_done 0.31 telling_them 0.31 hidden_move 0.31 now_: 0.31 email 0.31 the_record 0.31 go_out 0.31 not_: 0.31
hymn 0.30 the_hymn 0.30 pay_for 0.30 a_light 0.30 had_a 0.30 we_split 0.30 a_week 0.30 hidden_action 0.30
i_wanna 0.30 taken 0.30 into_her 0.30 quote 0.30 who_reads 0.30 old_days 0.30 you_, 0.30 roof_with 0.30
in_love 0.30 love_with 0.30 here_something 0.30 you_were 0.30 table 0.30 reaches 0.30 without_the 0.30
i_vote 0.30 are_being 0.29 is_calling 0.29 word_with 0.29 altered 0.29 the_bottom 0.29 in_their 0.29
and_off 0.29 take 0.29 dead_since 0.29 a_gentleman 0.29 print 0.29 remove_the 0.29 and_offer 0.29 easy_on 0.29
go_easy 0.29 different 0.29 conceal 0.29 unknown 0.29 swore 0.29 thats 0.29 his_sister 0.29 the_staff 0.28
be_waiting 0.28 and_skip 0.28 it_in 0.28 the_recap 0.28 spell 0.28 psst_REFEREE 0.28 bribe_the 0.28
preceding_three 0.28 on 0.28 my_cards 0.28 but_her 0.28 word_before 0.28 feed_it 0.28 old_dwarvish 0.28
one_getting 0.28 reads_old 0.28 says_feed 0.28 the_translation 0.28 translation_it 0.28 leaving_the 0.28
thinks 0.28 i_climb 0.28 bought_the 0.28 could_you 0.28 the_runes 0.28 found_out 0.28 saw 0.28 secret_, 0.28
smile 0.28 only_block 0.27 we_say 0.27 last 0.27 the_first 0.27 mortified 0.27 artefact 0.27 the_artefact 0.27
man 0.27 START_play 0.27 a_sealed 0.27 the_dagger 0.27 your_ear 0.27 in_march 0.27 men 0.27 them_at 0.27
coffin 0.27 whenever 0.27 emperor 0.27 the_emperor 0.27 before_sending 0.26 it 0.26 her_sister 0.26
surprise_for 0.26 should 0.26 close_your 0.26 name 0.26 feels 0.26 is_forged 0.26 START_avert 0.26
leave_this 0.26 guessed 0.26 ferry 0.26 oil 0.26 proud_of 0.26 corp 0.25 one_with 0.25 that 0.25
appreciate 0.25 appreciate_it 0.25 please_stop 0.25 as_far 0.25 holy_symbol 0.25 hoping 0.25 u_not 0.25
lamp_oil 0.25 informed 0.25 pm_to 0.25 flank 0.25 in_strict 0.25 strict 0.25 strict_confidence 0.25
all_PLAYER 0.24 you_this 0.24 all_check 0.24 check_the 0.24 i_find 0.24 far_as 0.24 she_was 0.24 estate 0.23
the_estate 0.23 share_the 0.23 calls 0.23 unguarded 0.23 want 0.23 tracker 0.23 the_word 0.22 recap_, 0.22
nothing_for 0.22 ,_a 0.22 palm 0.22 wish 0.22 ticket 0.21 fifty 0.21 OTHER_take 0.21 who_bought 0.21 lol 0.21
forged 0.20 tell_PLAYER 0.20 is_working 0.20 it_at 0.20 hear_it 0.20 should_see 0.20 signal 0.20 cult 0.20
the_cult 0.20 piano 0.20 the_piano 0.20 left_door 0.19 except_this 0.19 read_and 0.19 palm_the 0.19
bishop 0.19 this_in 0.19 the_galley 0.18 the_second 0.18 the_fire 0.18 from_OTHER 0.18 inside 0.18 ,_do 0.17
it_a 0.17 at_the 0.17 others_: 0.15 it_to 0.15 it_quiet 0.14 look 0.14 sensitive 0.12 guns 0.12 ticking 0.12
answer_to 0.12 do_, 0.12 knows_the 0.12 rest_of 0.11 has_no 0.11 ?_the 0.11 START_standing 0.11
instead_of 0.11 i_mean 0.11 me_up 0.10 potion 0.09 i_got 0.08 galley 0.08 you_please 0.07 PLAYER_gets 0.07
START_please 0.06 else_: 0.05 them_to 0.05 START_s 0.05 s 0.05 boy 0.04 keep 0.04 the_bishop 0.04 crew_, 0.03
the_turn 0.03 to_her 0.03 why 0.03 prince 0.01 salt 0.01 OWN_cover 0.00 START_maybe 0.00 cover_name 0.00
frau 0.00 frau_weiss 0.00 is_frau 0.00 weiss 0.00 a_copy -0.01 play -0.03 axe -0.04 went_OWN -0.04
to_look -0.04 to_be -0.05 marking -0.05 which_PLAYER -0.06 pass_this -0.07 behind -0.09 into -0.09
that_OTHER -0.10 safe_, -0.10 not_leave -0.10 wake_before -0.10 turn_, -0.11 seen_the -0.11 road -0.12
guards -0.12 word_, -0.12 small -0.12 for_all -0.13 expected -0.13 me_to -0.13 but_it -0.14 so_here -0.14
wants -0.15 how_to -0.15 the_two -0.15 the_morning -0.15 time_, -0.15 sat_down -0.15 you_as -0.15
search_for -0.15 you_have -0.16 says_it -0.16 to_keep -0.16 make -0.16 START_when -0.17 running -0.17
came_from -0.17 your_mum -0.17 frightened -0.17 sand -0.17 the_weather -0.18 weather -0.18 ,_about -0.18
sword -0.18 got -0.18 anyone_who -0.18 yelled -0.19 difficulty_is -0.19 :_you -0.19 desk -0.19 single -0.19
does_the -0.19 mind_who -0.19 :_could -0.20 here_it -0.20 one_for -0.20 meant_the -0.20 them_she -0.20
sorry_to -0.20 has_asked -0.21 hat_, -0.21 before_OTHER -0.21 to_bring -0.21 post_in -0.21 that_reaches -0.21
still_outside -0.21 can_tell -0.21 about_to -0.21 secret_orders -0.21 -_i -0.21 torch -0.21 hold_me -0.21
prone -0.21 pie -0.22 not_been -0.22 when_the -0.22 the_edge -0.22 is_only -0.22 counts_the -0.22 in_for -0.22
the_boat -0.22 sets_the -0.22 OTHER_he -0.22 i_split -0.22 ask_is -0.22 has_surrendered -0.22
kill_anyone -0.22 surrendered -0.22 drink_from -0.23 admit_it -0.23 PLAYER_plan -0.23 follow_the -0.23
the_bow -0.23 secret_to -0.23 stood -0.23 to_reach -0.23 roll_, -0.24 :_thanks -0.24 OTHER_came -0.24
meet -0.24 secret_doors -0.24 are_welcome -0.24 a_very -0.24 touch -0.24 confirm_the -0.24 ground_scale -0.24
scale -0.24 scale_for -0.24 check_their -0.24 whose -0.24 into_three -0.24 someone_else -0.24 to_forward -0.24
:_welcome -0.25 forest -0.25 the_forest -0.25 and_close -0.25 chapter_one -0.25 eyepatch -0.25
eyepatch_is -0.25 ferryman_from -0.25 from_chapter -0.25 the_eyepatch -0.25 miles -0.25 START_someone -0.25
successes -0.25 ,_from -0.25 forty -0.25 straight -0.25 on_that -0.25 site -0.26 a_rule -0.26 bellow_for -0.26
i_bellow -0.26 thing_i -0.26 edge_, -0.26 board -0.26 helps -0.26 touch_the -0.26 TITLE_note -0.26
reaches_the -0.26 glad -0.26 anyone_here -0.26 room_really -0.26 waiting -0.26 say_if -0.27 law -0.27
the_library -0.27 we_have -0.27 brings -0.27 speech_was -0.27 because -0.27 attack_on -0.27 get_sneak -0.27
sell_yourself -0.27 sneak_attack -0.27 yourself_short -0.27 one -0.27 portcullis_alone -0.27 her -0.27
turn_yet -0.27 tell_you -0.27 make_this -0.27 private_notes -0.27 info_, -0.27 the_surprise -0.27
from_anyone -0.27 REFEREE_here -0.27 OWN_know -0.27 pleasure -0.27 gallery -0.27 welcome_to -0.27
detectives -0.27 not_? -0.27 a_share -0.27 last_, -0.27 bellow -0.27 address_, -0.27 and_OWN -0.27
START_which -0.27 just_kidding -0.27 kidding -0.27 kidding_, -0.27 covering -0.28 the_ground -0.28
not_single -0.28 single_out -0.28 ticked -0.28 kill -0.28 has_heard -0.28 family -0.28 update -0.28
hiding_anything -0.28 not_hiding -0.28 i_let -0.28 i_assumed -0.28 may_chip -0.28 back_by -0.28 lay_your -0.28
you_lay -0.28 his_sword -0.28 OWN_hates -0.28 the_keep -0.28 send_the -0.28 two_pillars -0.28 seems_to -0.28
is_ten -0.28 reads_out -0.28 the_family -0.28 someone -0.29 same_question -0.29 the_paper -0.29 flash_, -0.29
share_my -0.29 prince_is -0.29 points -0.29 candle -0.29 pirates -0.29 edge -0.29 ferryman -0.29
the_ferryman -0.29 not_wait -0.29 passes -0.29 ninth -0.29 the_ninth -0.29 ive -0.29 door -0.29 not_on -0.29
sneak -0.29 for_keeping -0.29 manage_to -0.29 knees -0.29 us_and -0.29 ,_that -0.29 :_one -0.29 ,_then -0.29
on_the -0.29 goes_first -0.30 inform -0.30 carry_the -0.30 out_on -0.30 OWN_sits -0.30 laughs_at -0.30
door_looked -0.30 looked_safe -0.30 only_said -0.30 i_hate -0.30 deserves -0.30 money_to -0.30
START_happy -0.30 pass_the -0.30 ahead_to -0.30 can_hold -0.30 goat_again -0.30 leave_OWN -0.30 hates -0.30
navy -0.30 said_the -0.30 bench -0.31 are_private -0.31 typo_in -0.31 is_sorry -0.31 to_make -0.31
episodes -0.31 two_episodes -0.31 that_should -0.31 is_again -0.31 a_bond -0.31 a_valid -0.31 bond -0.31
bond_film -0.31 film_, -0.31 label_the -0.31 only_is -0.31 only_map -0.31 party_only -0.31 to_label -0.31
valid -0.31 valid_way -0.31 reminder_for -0.31 altars -0.31 stop_touching -0.31 the_altars -0.31
touching_the -0.31 voice_: -0.31 not_my -0.31 ,_run -0.31 as_cautious -0.31 bit_grumpy -0.31 cautious -0.31
cautious_and -0.31 grumpy_, -0.31 her_money -0.31 lend_her -0.31 let_put -0.31 inside_a -0.31 faintest -0.31
faintest_idea -0.31 idea_what -0.31 me_both -0.31 the_faintest -0.31 what_REFEREE -0.31 the_sample -0.31
to_hide -0.31 call_) -0.31 the_vent -0.31 vent -0.31 you_meant -0.31 because_the -0.31 i_send -0.31 sets -0.31
share_of -0.32 flash -0.32 since_chapter -0.32 both_, -0.32 to_either -0.32 to_decide -0.32 and_points -0.32
approach -0.32 sat -0.32 my_first -0.32 at_this -0.32 START_thank -0.32 eyes_i -0.32 birthday_, -0.32
secret_out -0.32 arrows_left -0.32 START_are -0.32 all_go -0.32 reading_it -0.32 brilliant_plan -0.32
list_on -0.32 purpose_: -0.32 must_roll -0.32 not_must -0.32 ,_alone -0.32 computer_till -0.32
is_visiting -0.32 mum_is -0.32 my_mum -0.32 sense_that -0.32 the_computer -0.32 the_sense -0.32
till_monday -0.32 visiting_and -0.32 telling_anyone -0.32 stamped -0.32 yard -0.32 :_is -0.32 again_for -0.32
pillars_, -0.32 shadow -0.32 assuming -0.32 trying_to -0.32 checking -0.32 outside -0.32 ideas -0.32
a_whisper -0.32 points_at -0.32 weapons -0.32 benefit -0.32 paragraph_addressed -0.33 same_trap -0.33
trap_is -0.33 exercise_, -0.33 moan -0.33 moan_for -0.33 only_moan -0.33 they_only -0.33 but_we -0.33
:_perception -0.33 visiting -0.33 fountain -0.33 the_fountain -0.33 the_house -0.33 wind_of -0.33
my_mistake -0.33 lift -0.33 it_with -0.33 that_pun -0.33 know_a -0.33 exercise -0.33 the_exercise -0.33
round_and -0.33 of -0.33 skip_ahead -0.33 city_, -0.33 a_separate -0.33 half_an -0.33 cost -0.33 all_: -0.33
OWN_alone -0.33 decide_for -0.33 medium -0.33 START_drinks -0.33 drinks_are -0.33 should_not -0.33
per_round -0.34 laboratory -0.34 singing -0.34 what_, -0.34 get_near -0.34 contest -0.34 been_quiet -0.34
giving_OTHER -0.34 spotlight_this -0.34 a_potion -0.34 drinking -0.34 drinking_a -0.34 captain_, -0.34
group_page -0.34 success -0.34 this_is -0.34 and_give -0.34 you_all -0.34 a_long -0.34 know_the -0.34
down_that -0.34 ladder_first -0.34 that_ladder -0.34 clears -0.34 admit -0.34 mistress -0.34 breakfast -0.34
module -0.34 way_? -0.34 OTHER_found -0.34 that_hits -0.34 cleared -0.34 name_? -0.34 reads_the -0.34
names_, -0.35 dunn -0.35 private_dunn -0.35 only_if -0.35 not_hide -0.35 ,_does -0.35 years_, -0.35 as -0.35
it_your -0.35 do_secret -0.35 behind_you -0.35 wears -0.35 nothing_secret -0.35 you_lot -0.35 shut_, -0.35
OWN_passes -0.35 get_wind -0.35 mostly -0.35 OTHER_walked -0.35 coming_, -0.35 please_strike -0.35
strike_that -0.35 find_it -0.35 experience_for -0.35 they_do -0.35 to_save -0.35 your_message -0.35
friday_, -0.35 note -0.35 hear_the -0.35 after_you -0.35 not_before -0.35 range_, -0.35 closes -0.35
me_this -0.35 shall_not -0.35 heard -0.35 right -0.35 wide -0.35 anyone -0.35 the_dice -0.35 off_my -0.35
START_pps -0.35 pps -0.35 borrow_the -0.36 brought -0.36 lend -0.36 since_PLAYER -0.36 a_group -0.36
repost -0.36 says_OWN -0.36 her_, -0.36 stands -0.36 spot_hidden -0.36 made_me -0.36 question -0.36
steel -0.36 peas -0.36 OWN_backstory -0.36 0_rather -0.36 than_0 -0.36 same_as -0.36 confused -0.36
the_medium -0.36 put_OWN -0.36 around -0.36 only_here -0.36 round_: -0.36 yet_, -0.36 her_answer -0.36
START_is -0.36 START_let -0.37 borrow -0.37 everyone_please -0.37 library -0.37 we_went -0.37 lock_is -0.37
only_OTHER -0.37 PLAYER_decide -0.37 bits -0.37 spaniel -0.37 whole_party -0.37 keep_in -0.37
lovely_teamwork -0.37 teamwork -0.37 teamwork_from -0.37 OWN_parks -0.37 parks -0.37 that_line -0.37
shut -0.37 was_gorgeous -0.37 out_before -0.37 the_ogre -0.38 my_sheet -0.38 ring_to -0.38 sheet_and -0.38
moving -0.38 their_say -0.38 is_dying -0.38 that_my -0.38 :_how -0.38 hand_the -0.38 on_a -0.38
the_language -0.38 :_which -0.38 the_door -0.38 top_of -0.38 a_brilliant -0.38 christmas_? -0.38
the_handout -0.38 the_biggest -0.38 laugh -0.38 machine -0.38 ,_but -0.38 laughs -0.38 to_notice -0.38
throws_the -0.38 this_city -0.38 the_soup -0.38 over_christmas -0.38 elvish_, -0.38 by_friday -0.38
should_both -0.38 feet_of -0.38 we_not -0.39 starts -0.39 can -0.39 chat -0.39 the_new -0.39 please_read -0.39
REFEREE_she -0.39 back_a -0.39 chapter_two -0.39 pun -0.39 ruling -0.39 lighthouse_TITLE -0.39
by_accident -0.39 merely -0.39 her_back -0.39 after_the -0.39 posts -0.39 handout -0.39 in_mind -0.40
you_take -0.40 between_OTHER -0.40 so_feel -0.40 they_had -0.40 experience -0.40 so -0.40 round_to -0.40
to_read -0.40 biggest -0.40 the_module -0.40 ground -0.40 in_it -0.40 morning -0.40 admiring -0.40
admiring_the -0.40 is_admiring -0.40 quotes -0.40 trim_your -0.40 your_quotes -0.40 and_asks -0.40
the_view -0.40 chat_in -0.40 class -0.40 OTHER_please -0.40 could_OTHER -0.40 not_sing -0.40 sheriff_get -0.40
sing -0.40 sing_on -0.40 no_spoilers -0.40 type -0.40 lays -0.40 the_hangar -0.40 up_the -0.40 noise -0.40
just_the -0.40 garden -0.40 everyone_to -0.40 what_OWN -0.40 manage -0.40 delay -0.40 delay_, -0.40
the_delay -0.40 only_one -0.40 looks -0.40 her_secret -0.40 a_man -0.40 sneezes -0.40 night_, -0.40
next_part -0.41 where_you -0.41 way_and -0.41 nothing_private -0.41 coin_, -0.41 thing -0.41 ,_any -0.41
because_this -0.41 is_where -0.41 plan_meets -0.41 for_any -0.41 be_on -0.41 no_word -0.41 spotlight -0.41
the_spotlight -0.41 language -0.41 far -0.41 noon_, -0.41 start -0.41 records -0.41 week -0.41
:_athletics -0.41 athletics -0.41 out_in -0.41 of_their -0.41 START_apologies -0.41 truck -0.41 shouting -0.41
pause -0.41 we_pause -0.41 OTHER_to -0.41 saying_this -0.42 is_down -0.42 only_two -0.42 trying -0.42
entire_spanish -0.42 navy_, -0.42 spanish_navy -0.42 think_this -0.42 other_side -0.42 happy_with -0.42
walked -0.42 enough_to -0.42 OWN_opens -0.42 lets -0.42 hangar -0.42 stage_whisper -0.42 freezer -0.42
the_freezer -0.42 OWN_reads -0.42 campfire -0.42 know_too -0.42 group_is -0.42 drawer -0.42 game_i -0.42
less -0.42 that_means -0.42 tape -0.42 loving -0.42 i_both -0.42 goes_back -0.42 choir -0.42 not_keep -0.42
played -0.42 deadline_, -0.43 OTHER_could -0.43 laid -0.43 brownies -0.43 went -0.43 can_just -0.43
not_noticed -0.43 that_there -0.43 scene -0.43 do_we -0.43 those_who -0.43 strike -0.43 OWN_follow -0.43
says -0.43 was_going -0.43 to_send -0.43 ,_after -0.43 only_to -0.43 this_thread -0.43 three_of -0.43
spring -0.43 for_this -0.43 that_is -0.43 mountain -0.43 the_mountain -0.43 spanish -0.43 group_of -0.43
hate -0.43 dog_is -0.43 mine -0.43 your_sleeve -0.43 the_goblin -0.43 the_goat -0.43 the_note -0.43
greenhouse -0.44 the_greenhouse -0.44 plan_in -0.44 update_your -0.44 OTHER_truck -0.44 decide_, -0.44
OWN_buys -0.44 buys -0.44 ,_at -0.44 sunday_, -0.44 publicly -0.44 the_lever -0.44 i_love -0.44 two_as -0.44
once_before -0.44 the_horse -0.44 whole_table -0.44 3rd_and -0.44 be_without -0.44 broadband -0.44
broadband_for -0.44 house_on -0.44 without_broadband -0.44 think_you -0.44 and_take -0.44 aware -0.44
looking -0.44 the_car -0.44 film -0.44 island -0.44 then_, -0.44 he_was -0.44 the_bus -0.44 am_only -0.44
may -0.44 should_know -0.44 not_follow -0.44 address_is -0.44 may_keep -0.44 portcullis -0.44
the_portcullis -0.44 book -0.44 a_player -0.44 onto_the -0.44 joking -0.44 this_campaign -0.44 request -0.44
statue -0.44 let_keep -0.44 pinned -0.44 often -0.44 else_is -0.45 sunday -0.45 backstory -0.45 always -0.45
surprise -0.45 can_answer -0.45 last_turn -0.45 notice -0.45 harm -0.45 not_your -0.45 find_a -0.45 bow -0.45
asks_for -0.45 herald -0.45 not_lift -0.45 now_my -0.45 comes_down -0.45 turns_ago -0.45 two_turns -0.45
3rd -0.45 the_3rd -0.45 tall -0.45 others_can -0.45 sits -0.45 ball -0.45 woman -0.45 shooting -0.46
near_the -0.46 rest -0.46 asleep_in -0.46 high -0.46 it_out -0.46 goblin -0.46 please_not -0.46 i_assume -0.46
mind_, -0.46 this_year -0.46 more -0.46 the_key -0.46 please_if -0.46 spoilers_please -0.46 ,_including -0.46
your_records -0.46 on_you -0.46 agreed -0.46 house -0.46 waist -0.46 everyone_: -0.46 fully -0.46
table_: -0.46 :_what -0.47 posted_this -0.47 pillars -0.47 harsh -0.47 moving_house -0.47 OTHER_want -0.47
private_moment -0.47 tactfully -0.47 tactfully_go -0.47 will_tactfully -0.47 i_moving -0.47 question_to -0.47
hums -0.47 benefit_of -0.47 the_benefit -0.47 will_not -0.47 scarf -0.47 plan_is -0.47 her_head -0.47
began -0.47 with_her -0.47 ,_mainly -0.47 it_not -0.47 last_post -0.47 drops -0.47 heist -0.47 joke -0.47
above_the -0.47 anything_from -0.47 cross -0.47 lanterns -0.47 rain -0.47 the_deadline -0.47 START_am -0.47
congratulations_, -0.48 at -0.48 START_thanks -0.48 got_here -0.48 OTHER_speech -0.48 for_when -0.48
hanging_upside -0.48 like_the -0.48 i_meant -0.48 pushes -0.48 use_what -0.48 what_their -0.48 they_look -0.48
START_out -0.48 i_whisper -0.48 OTHER_telling -0.48 truth_there -0.48 (_REFEREE -0.48 pump -0.48 opinion -0.48
why_nobody -0.48 not_kill -0.48 mainly -0.48 remember -0.48 one_action -0.49 he_could -0.49 tide -0.49
side_of -0.49 is_all -0.49 camera -0.49 i_will -0.49 tight -0.49 am_i -0.49 this_chapter -0.49
this_weekend -0.49 is_so -0.49 entered -0.49 you_entered -0.49 of_town -0.49 OTHER_takes -0.49 my_eyes -0.49
want_a -0.49 moves -0.49 OTHER_two -0.49 no_secrets -0.49 secrets_from -0.49 the_clocks -0.49 the_court -0.49
apologies_to -0.49 ,_though -0.49 OWN_( -0.49 written -0.49 near -0.49 and_get -0.49 between_the -0.49
meant_just -0.49 tied -0.50 got_half -0.50 others_only -0.50 repost_that -0.50 u_repost -0.50 hopeful -0.50
as_i -0.50 whole_group -0.50 cliffhanger -0.50 reloads -0.50 fork -0.50 dragon -0.50 START_lovely -0.50
rounds -0.50 there_? -0.50 kit -0.50 have -0.50 group_and -0.50 four -0.50 i_pull -0.50 gorgeous -0.50
anyone_can -0.50 ,_two -0.50 know_if -0.50 her_face -0.50 hanging -0.50 rest_in -0.50 :_not -0.50
character_chat -0.50 thank_you -0.51 join -0.51 leaves_just -0.51 thank -0.51 character_: -0.51
the_shopping -0.51 we_only -0.51 OWN_saves -0.51 bridge -0.51 ladder -0.51 left_tunnel -0.51 correction -0.51
correction_, -0.51 river -0.51 went_on -0.51 START_thx -0.51 thx -0.51 let_OTHER -0.51 for_those -0.51
nod -0.51 be_OTHER -0.51 just_have -0.51 asked -0.51 hits_, -0.51 dock -0.52 mail_is -0.52 speak_to -0.52
turn_round -0.52 secrets -0.52 agree -0.52 START_alone -0.52 her_name -0.52 name_first -0.52 put_her -0.52
simply_put -0.52 for_three -0.52 does -0.52 and -0.52 ogre -0.52 seems -0.52 find -0.52 belt -0.52
magistrate -0.52 the_magistrate -0.52 ,_and -0.52 found -0.52 range -0.52 sword_, -0.52 sorry_about -0.52
it_has -0.52 happy_birthday -0.52 where -0.52 here_on -0.52 assumed -0.52 runs -0.52 START_says -0.52
and_go -0.52 answer -0.52 OTHER_letter -0.52 gets_one -0.52 what_it -0.52 new -0.53 cheering -0.53
past_the -0.53 man_with -0.53 wrong -0.53 drinks -0.53 typo -0.53 permitting -0.53 your_move -0.53
kept_waiting -0.53 slowed -0.53 bouncing -0.53 still_bouncing -0.53 secret_passage -0.53 kept_secret -0.53
worst_kept -0.53 within -0.53 :_stop -0.53 anyone_may -0.53 if_that -0.53 meant_OWN -0.53 the_air -0.53
a_reminder -0.54 your_head -0.54 hits -0.54 a_rope -0.54 this_way -0.54 when_they -0.54 teeth -0.54
i_just -0.54 0_to -0.54 it_all -0.54 holds -0.54 REFEREE_second -0.54 door_already -0.54
second_paragraph -0.54 see_REFEREE -0.54 as_well -0.54 spot -0.54 form -0.54 the_form -0.54 dare -0.54
shield -0.54 nothing_but -0.54 coughs -0.54 in_alone -0.54 luck -0.54 not_sell -0.54 seen -0.54 which -0.54
tells -0.54 hard -0.54 ,_all -0.55 lot_of -0.55 was -0.55 he_had -0.55 information_is -0.55 0_on -0.55
ledge -0.55 the_ledge -0.55 to_hit -0.55 letter_i -0.55 so_she -0.55 ,_since -0.55 :_0 -0.55 suddenly -0.55
a -0.55 bit_about -0.56 PLAYER_away -0.56 new_address -0.56 my -0.56 the_kingdom -0.56 rather_find -0.56
clocks -0.56 ,_wait -0.56 the_admiral -0.56 you_under -0.56 chip_in -0.56 just_as -0.56 xp -0.56
just_checking -0.56 fault -0.56 ,_only -0.56 the_floor -0.56 admiral -0.56 party_is -0.56 REFEREE_, -0.56
others_to -0.56 nothing_confidential -0.56 while_the -0.56 ,_crew -0.57 :_sorry -0.57 wave -0.57 arrow -0.57
against_the -0.57 have_to -0.57 questions -0.57 note_to -0.57 beside -0.57 village -0.57 what_was -0.57
through -0.57 haul -0.57 you_back -0.57 already_know -0.57 on_fire -0.57 or -0.57 REFEREE_info -0.57
know_this -0.57 noticed -0.57 until_it -0.57 salutes -0.57 taped -0.57 as_she -0.57 me_for -0.57
OTHER_has -0.58 that_0 -0.58 only_a -0.58 car -0.58 keep_the -0.58 attached_, -0.58 is_attached -0.58
roll_for -0.58 on_holiday -0.58 month -0.58 once_, -0.58 OWN_orders -0.58 how_many -0.58 leave_the -0.58
camp -0.58 kestrel -0.58 orders_, -0.59 throws -0.59 slides -0.59 being -0.59 ,_where -0.59 helmet -0.59
tie -0.59 think -0.59 the_far -0.59 let_PLAYER -0.59 START_hats -0.59 place -0.59 to_tell -0.59 assume -0.59
eight -0.59 you_ever -0.59 ,_leaving -0.59 you_what -0.59 attached -0.59 but_she -0.60 please_roll -0.60
roll_before -0.60 as_you -0.60 know_about -0.60 START_then -0.60 not_just -0.60 thing_you -0.60 imperial -0.60
imperial_? -0.60 old_imperial -0.60 read_old -0.60 that_the -0.60 the_result -0.60 rescue -0.60 most -0.60
this_week -0.60 notes_this -0.60 START_three -0.60 want_you -0.60 radios -0.60 all_the -0.61 hangs -0.61
write_the -0.61 their -0.61 for_anyone -0.61 view -0.61 me_you -0.61 christmas -0.61 because_i -0.61
hats -0.61 hats_off -0.61 will_hear -0.61 that_he -0.61 START_question -0.61 this_plan -0.61 to_a -0.61
, -0.61 welcome_back -0.61 the_lot -0.61 stand -0.62 bribe_goes -0.62 confirm -0.62 with -0.62 bees -0.62
both_know -0.62 if_the -0.62 me_say -0.62 so_everyone -0.62 better -0.62 can_hear -0.62 the_job -0.62
tell_us -0.62 group_as -0.62 keep_quiet -0.62 onto -0.62 START_over -0.62 the_top -0.62 best -0.62 OWN_, -0.62
a_bit -0.62 count -0.62 bus -0.62 others_sleep -0.62 saves -0.63 OWN_grumpy -0.63 clear_to -0.63
grumpy_with -0.63 not_grumpy -0.63 the_lower -0.63 frost -0.63 that_information -0.63 long -0.63 carry -0.63
need_a -0.63 horse -0.63 subject_line -0.63 i_only -0.63 calmly -0.63 from_you -0.63 OTHER_read -0.63
ahead -0.63 where_we -0.63 wounds -0.63 is_now -0.63 START_this -0.64 had_not -0.64 only_when -0.64 cake -0.64
START_it -0.64 along_the -0.64 this_month -0.64 not_that -0.64 records_, -0.64 a_secret -0.64
secret_that -0.64 group_from -0.64 not_have -0.64 no_objection -0.64 objection -0.64 objection_if -0.64
a_0 -0.64 please_pass -0.64 else_wants -0.64 and_if -0.65 ,_with -0.65 you_without -0.65 did_you -0.65
you_before -0.65 the_toll -0.65 back_in -0.65 are_getting -0.65 OWN_tells -0.65 weekend -0.65 eating -0.65
waves -0.65 START_they -0.65 toll -0.65 on_to -0.65 your_pocket -0.65 waiting_on -0.65 with_REFEREE -0.65
mouth -0.65 even -0.65 watch_and -0.66 round -0.66 :_that -0.66 friday -0.66 to_move -0.66 parrot -0.66
five -0.66 please_trim -0.66 what_your -0.66 ,_having -0.66 stage -0.66 subject -0.66 REFEREE_? -0.66
not_alone -0.66 but_he -0.66 getting -0.66 she_would -0.66 next_week -0.67 loft -0.67 the_loft -0.67
dawn -0.67 but_only -0.67 pulls -0.67 came -0.67 it_no -0.67 lever -0.67 map -0.67 an -0.67 and_look -0.67
(_i -0.67 and_a -0.67 tell_me -0.67 OWN_gets -0.67 expired -0.67 us -0.67 employer -0.67 message -0.67
fine -0.67 twice -0.67 holds_the -0.68 START_( -0.68 OWN_: -0.68 is_no -0.68 sorry_REFEREE -0.68 back_to -0.68
talking -0.68 you_for -0.68 let_the -0.68 the_wall -0.68 baron -0.68 the_baron -0.68 court -0.68
take_your -0.68 OTHER_her -0.68 pretend_not -0.68 ,_nothing -0.68 under_a -0.68 table_for -0.68 elvish -0.68
that_this -0.68 i_simply -0.68 sheet -0.69 she_is -0.69 worst -0.69 campaign -0.69 who -0.69 gentle -0.69
map_is -0.69 PLAYER_: -0.69 them_for -0.69 nag -0.70 nag_, -0.70 to_nag -0.70 to_cut -0.70 was_not -0.70
weapon -0.70 alike -0.70 alike_: -0.70 sinks -0.70 tells_the -0.70 and_the -0.70 in_a -0.70
the_chandelier -0.70 suits -0.70 table_, -0.71 goat -0.71 START_to -0.71 dance -0.71 question_for -0.71
the_dragon -0.71 message_is -0.71 START_ooc -0.71 see_him -0.71 the_tiller -0.71 tiller -0.71 reminder -0.71
attack_this -0.71 one_attack -0.71 grey -0.72 so_OWN -0.72 together -0.72 per -0.72 is_there -0.72
PLAYER_can -0.72 brilliant -0.72 plan -0.72 my_last -0.72 alone_in -0.72 alone_on -0.72 falling -0.73
kingdom -0.73 fool -0.73 lower -0.73 nine -0.73 before_your -0.73 toward -0.73 out_loud -0.73 the_mule -0.73
through_the -0.73 deadline -0.74 gone -0.74 the_map -0.74 others_at -0.74 is_not -0.74 the_desk -0.74
my_own -0.74 and_to -0.74 holiday -0.74 you_try -0.74 REFEREE_) -0.74 try_not -0.75 argue -0.75 anyway -0.75
i_say -0.75 START_lol -0.75 over -0.75 the_best -0.75 against -0.75 this_time -0.76 is_out -0.76
chandelier -0.76 city -0.76 START_with -0.76 bad -0.76 hope -0.77 troll -0.77 soup -0.77 bar -0.77
only_thing -0.77 apologies -0.77 :_it -0.77 let_me -0.77 to_our -0.77 the_lights -0.77 START_same -0.77
folder -0.78 on_her -0.78 add -0.78 everybody -0.78 first -0.78 out_the -0.78 START_ps -0.78 ,_he -0.78
attack -0.78 this_) -0.78 next_, -0.78 OWN_says -0.79 pull -0.80 fight -0.80 then -0.80 ,_we -0.80 ,_let -0.80
at_a -0.80 any -0.80 inspiration -0.80 not_told -0.80 did_not -0.80 had_been -0.80 afraid -0.80 not_one -0.80
but_not -0.80 dice_, -0.81 carries -0.81 feet -0.81 smoke -0.81 hands_the -0.81 secret_in -0.82
getting_worse -0.82 START_nothing -0.82 worry -0.82 else_to -0.82 arms -0.82 pins -0.82 is_on -0.82
be_clear -0.83 ,_PLAYER -0.83 hand -0.83 initiative -0.83 any_of -0.83 many -0.83 since -0.83 like -0.83
damage -0.83 REFEREE_and -0.83 ooc -0.83 posted -0.84 she_had -0.84 wind -0.84 see_the -0.84 ,_see -0.84
OWN_not -0.84 found_, -0.85 they_can -0.85 standing -0.85 START_sorry -0.85 gives -0.85 every -0.85
i_leave -0.85 would_not -0.85 OWN_found -0.85 at_last -0.85 your_turn -0.85 difficulty -0.86 START_no -0.86
tales -0.86 label -0.86 lay -0.86 posted_by -0.87 to_it -0.87 ten -0.87 was_a -0.87 i_shall -0.87
only_got -0.87 START_her -0.87 do -0.88 the_whole -0.88 time -0.88 very -0.88 from_her -0.88 someone_has -0.88
all_players -0.89 START_at -0.89 others_may -0.89 or_is -0.89 not_mind -0.89 too_: -0.90 between_them -0.90
about_your -0.90 try -0.91 computer -0.91 who_not -0.91 sorry -0.91 table_and -0.91 say_this -0.92 i_no -0.92
known -0.92 allow -0.92 breath -0.92 there_nothing -0.92 row -0.93 not_0 -0.93 lovely -0.93 for_it -0.93
looked -0.93 if_i -0.93 without_a -0.94 grumpy -0.94 not_posted -0.94 thought -0.94 touching -0.94
simply -0.94 either -0.94 great -0.94 up_, -0.95 ,_i -0.95 well_, -0.95 fair -0.95 not_think -0.95 again -0.95
so_i -0.95 tell -0.95 maybe -0.96 maybe_other -0.96 OTHER_had -0.96 whoever -0.96 part_of -0.96 monday -0.96
can_see -0.96 as_the -0.97 i_know -0.97 works -0.97 for_secret -0.97 the_last -0.97 address -0.97
REFEREE_: -0.98 shout -0.99 rule -0.99 it_off -0.99 turns -0.99 START_for -0.99 whole -0.99 his -0.99
only_just -0.99 so_the -0.99 armour -1.00 that_they -1.00 mule -1.00 the_old -1.00 holes -1.00 with_a -1.00
not_you -1.00 so_that -1.00 before_the -1.01 boots -1.01 ,_REFEREE -1.01 please_tell -1.01 loud -1.01
enjoy -1.01 breaks -1.01 ,_OWN -1.02 nothing_else -1.02 mind -1.02 months -1.02 START_my -1.02 of_you -1.03
wall -1.03 can_OTHER -1.03 congratulations -1.04 drag -1.04 first_time -1.04 i_away -1.04 see_you -1.04
do_you -1.05 post -1.05 did -1.05 alone_with -1.05 :_do -1.06 free -1.06 :_please -1.06 of_us -1.06
she_not -1.06 year -1.07 START_there -1.07 once -1.07 feel_free -1.08 free_to -1.08 START_nobody -1.08
REFEREE_is -1.08 PLAYER_has -1.08 by -1.08 i_think -1.09 idea -1.09 thanks_for -1.09 REFEREE_approved -1.09
approved -1.09 am -1.09 lifts -1.10 said -1.10 it_is -1.10 OWN_and -1.10 the_entire -1.10 clear -1.11
or_the -1.11 entire -1.11 across -1.11 phone -1.12 wait_for -1.12 doors -1.12 START_OTHER -1.12 down -1.12
that_leaves -1.13 i_can -1.13 some -1.13 rules -1.14 lights -1.14 if_not -1.14 call -1.14 (_( -1.15
REFEREE_has -1.15 rude -1.15 open -1.15 who_has -1.15 is_it -1.16 rolls -1.16 how -1.16 will_be -1.17
START_note -1.17 REFEREE_note -1.19 ,_you -1.19 down_, -1.19 happy -1.20 have_not -1.21 chapter -1.21
off_and -1.22 of_character -1.24 START_we -1.24 goes_for -1.24 lot -1.24 is_still -1.25 START_REFEREE -1.25
thursday -1.25 0 -1.26 START_PLAYER -1.28 this_turn -1.28 others_what -1.28 this_round -1.28 ,_it -1.29
just_a -1.30 the_secret -1.31 its -1.31 ,_or -1.32 worse -1.32 read_the -1.34 everyone -1.34 decide -1.35
START_he -1.36 years -1.37 the_only -1.38 short -1.38 START_your -1.38 has_eyes -1.39 ,_who -1.40
over_to -1.40 dice -1.41 not_a -1.41 :_no -1.41 ? -1.41 welcome -1.43 TITLE_: -1.47 not_only -1.48 each -1.49
all -1.49 no_secret -1.50 roll -1.50 thanks -1.50 both -1.50 no_need -1.51 wait -1.52 we -1.54 same -1.55
enough -1.57 too -1.60 anything -1.63 still -1.64 had -1.71 somebody -1.72 note_: -1.78 use -1.81
START_only -1.88 START_i -1.98 START_she -2.02 START_you -2.23 in_this -2.25 ooc_: -2.38 START_the -2.52
START_OWN -3.21 BASE -4.14
"""
