"""The weights of aside_scores.py. `python -m tests.bench.asides` writes this file."""

WEIGHTS = """
REFEREE 3.24 not_for 3.22 this 2.65 privately 2.64 players 2.62 START_secret 2.44 REFEREE_only 2.41
OTHER_only 2.41 TITLE 2.39 PLAYER 2.37 private_to 2.35 just_for 2.30 version 2.16 and_me 2.16 paragraph 2.12
PLAYER_only 2.03 :_she 2.00 others_not 1.92 on_this 1.92 :_the 1.91 u 1.90 only_, 1.86 only 1.85 whisper 1.83
following 1.79 actually 1.78 confidential 1.77 lines 1.76 remove 1.75 table_not 1.75 follows 1.73
START_off 1.73 ,_on 1.72 knowing 1.71 you_alone 1.70 about_this 1.70 nobody_else 1.70 eyes 1.69 secretly 1.68
player 1.66 TITLE_to 1.66 confidence 1.66 true 1.64 ,_privately 1.63 look_away 1.63 not_share 1.63
only_you 1.62 bribe 1.62 ,_here 1.61 OWN_has 1.61 delete 1.60 w 1.59 in_confidence 1.58 word 1.58 not 1.57
withhold 1.56 confidence_, 1.56 the_real 1.56 really 1.56 got_a 1.56 (_private 1.55 START_w 1.55
no_peeking 1.55 peeking 1.55 pls 1.55 invisible 1.52 other_two 1.52 the_quiet 1.52 telling 1.50 report 1.50
real 1.49 it_the 1.49 copy 1.49 (_secret 1.49 OWN 1.48 to_you 1.46 please 1.46 off_the 1.45 the_group 1.44
before 1.44 hidden 1.44 only_) 1.43 : 1.43 t 1.43 privately_, 1.42 withhold_from 1.41 between_us 1.40
let_them 1.40 the_following 1.40 just_between 1.40 START_withhold 1.39 you_the 1.39 the_table 1.39 get_a 1.37
just_you 1.37 not_let 1.37 obviously 1.37 i_telling 1.36 secret 1.35 envelope 1.35 one_else 1.35
whisper_to 1.35 is_a 1.35 is_your 1.33 i_want 1.33 - 1.33 table_gets 1.32 is_an 1.32 at_all 1.31 diary 1.31
unshared 1.31 private 1.30 false 1.30 portion 1.29 strictly 1.29 personal 1.28 psst 1.28 no_one 1.28 fake 1.28
me_and 1.28 the_screen 1.27 worked 1.27 you_and 1.27 i_like 1.27 reading 1.26 tell_them 1.26 START_top 1.24
appear 1.24 START_mods 1.24 mods 1.24 OTHER_player 1.24 hidden_from 1.23 and_not 1.22 can_you 1.22
OTHER_or 1.22 is_for 1.21 face_down 1.21 sidebar 1.21 ?_OWN 1.20 story 1.20 the_rest 1.20 first_half 1.20
START_keep 1.19 START_strictly 1.19 START_ok 1.19 but 1.19 a_second 1.19 the_seal 1.18 envelope_hands 1.18
hands_off 1.18 little 1.18 she_got 1.18 between_ourselves 1.17 ourselves_, 1.17 not_relay 1.17 knife 1.16
clue 1.16 REFEREE_whisper 1.16 is_to 1.16 OTHER 1.15 assassin 1.15 not_to 1.15 OWN_drugs 1.15 drugs 1.15
drugs_the 1.15 others 1.15 relay 1.15 a_twist 1.15 the_players 1.14 publish 1.14 keep_that 1.14 btw 1.14
restricted 1.14 off_, 1.14 on_purpose 1.14 purpose 1.14 that_last 1.14 sister 1.13 ,_nobody 1.13 :_my 1.13
about_a 1.13 is_in 1.12 has_the 1.12 and_you 1.12 behind_the 1.12 happens 1.12 no_further 1.12 or_OTHER 1.11
this_not 1.11 START_psst 1.10 PLAYER_or 1.10 START_pls 1.10 theirs 1.10 screen_: 1.10 START_can 1.10
or_PLAYER 1.10 like_to 1.09 up_: 1.09 START_pm 1.09 pm 1.09 do_not 1.09 alone_: 1.09 for_you 1.09 alone 1.09
business 1.08 own_, 1.08 folded 1.08 is_OWN 1.08 for_REFEREE 1.08 START_sealed 1.08 not_show 1.07 fresh 1.07
to_one 1.07 top_secret 1.07 folded_note 1.07 mum 1.07 find_out 1.06 other 1.06 this_the 1.05 redact 1.05
changed 1.05 and_leave 1.05 to_sell 1.05 it_was 1.05 restricted_to 1.05 stays 1.05 lifeboat 1.05
the_lifeboat 1.05 be_the 1.05 and_OTHER 1.04 on_OTHER 1.04 priv 1.04 the_shared 1.04 without 1.04
broadcast 1.04 sidebar_, 1.04 out_of 1.03 scroll 1.03 ,_secretly 1.03 only_: 1.03 pay 1.03
START_confidentially 1.03 confidentially 1.03 confidentially_, 1.03 publish_the 1.03 seeing 1.03 ( 1.02
meant_for 1.02 to_PLAYER 1.02 everyone_but 1.02 us_, 1.02 asleep 1.01 the_public 1.01 further 1.01 wonder 1.01
fact 1.01 to_know 1.00 seal 1.00 for_OTHER 1.00 second 1.00 one_, 1.00 )_if 1.00 START_under 0.99 ,_by 0.99
this_paragraph 0.99 entre 0.99 entre_nous 0.99 nous 0.99 nous_, 0.99 can_we 0.99 )_) 0.99 secretly_: 0.98
read_on 0.98 part 0.98 detonator 0.98 the_detonator 0.98 omit 0.98 section 0.98 classified_, 0.98 it_says 0.98
OWN_takes 0.98 the_diary 0.98 players_not 0.98 bit 0.97 bottom 0.97 one_to 0.97 owes 0.97 postscript 0.97
broadcast_it 0.97 not_broadcast 0.97 your_ears 0.97 round_up 0.97 can_i 0.96 that_was 0.96 on_it 0.96
story_about 0.96 blank 0.96 to_everyone 0.95 START_would 0.95 slipped 0.95 see_that 0.95 the_bribe 0.95
leave 0.95 let_that 0.95 the_question 0.95 the_crown 0.94 PLAYER_alone 0.94 not_put 0.94 guild 0.94 them 0.94
know_, 0.94 ,_should 0.94 ourselves 0.94 snip 0.94 ?_they 0.94 where_i 0.94 note_passed 0.93 OWN_slips 0.93
word_the 0.93 do_it 0.93 clean_, 0.93 screen 0.93 that_way 0.93 you 0.92 ooc_, 0.92 hush 0.92 offer 0.92
OTHER_private 0.92 sealed 0.92 stop_here 0.92 account 0.92 tooth 0.92 secret_) 0.92 quietly_, 0.92 q 0.92
code 0.92 a_knife 0.92 others_turn 0.91 but_the 0.91 START_classified 0.91 to_yourself 0.91 goes_no 0.91
perfectly_well 0.91 above 0.91 you_a 0.91 the_round 0.91 said_, 0.91 no_other 0.91 there_a 0.91
PLAYER_and 0.91 two_, 0.91 not_hear 0.90 copies 0.90 to_them 0.90 be 0.90 show 0.90 just_PLAYER 0.90
?_she 0.90 one_who 0.90 yours 0.90 two_of 0.90 ,_TITLE 0.90 the_party 0.90 going 0.90 main 0.90 trace 0.89
i_keeping 0.89 the_one 0.89 sabotaged 0.89 victim 0.89 ok 0.89 so_please 0.89 skip 0.89 yourself 0.89
that_from 0.89 have_a 0.89 sentence 0.89 can_look 0.89 if_this 0.89 working 0.89 quietly 0.88 plague 0.88
curse 0.88 lying 0.88 and_PLAYER 0.88 bought 0.88 START_end 0.88 symbol 0.88 her_the 0.88 failed 0.88
psst_, 0.87 say_nothing 0.87 her_boot 0.87 least 0.87 i_ask 0.87 eyes_alone 0.86 i_going 0.86 told_that 0.86
OTHER_OTHER 0.86 you_send 0.86 OWN_goes 0.86 w_OTHER 0.86 first_and 0.86 make_sure 0.86 all_right 0.85
:_OWN 0.85 thing_, 0.85 sotto 0.85 sotto_voce 0.85 voce 0.85 act 0.85 guide 0.85 the_guide 0.85
working_for 0.85 avert 0.85 the_plague 0.84 ,_while 0.84 slept 0.84 this_, 0.84 in_your 0.84 OTHER_eyes 0.84
these 0.84 gets 0.84 appears_in 0.83 START_one 0.83 PLAYER_private 0.83 everything_after 0.83 moment 0.83
quiet_, 0.83 private_section 0.83 what_i 0.83 in_her 0.83 chop 0.83 you_found 0.83 whispered 0.83
circulate 0.83 not_circulate 0.83 ,_under 0.83 the_vial 0.83 vial 0.83 been 0.83 your_old 0.83 record 0.82
players_, 0.82 memorises 0.82 memorises_the 0.82 strictly_for 0.82 the_curse 0.82 and_only 0.82 sharing 0.82
know_nothing 0.82 that_out 0.82 this_from 0.82 holy 0.82 START_do 0.82 the_main 0.82 keep_schtum 0.82
schtum 0.82 something 0.82 OWN_owes 0.82 the_dog 0.82 break_the 0.82 the_innkeeper 0.82 START_spoilers 0.82
amulet 0.81 the_stranger 0.81 crown 0.81 im 0.81 they_not 0.81 mum_the 0.81 between 0.81 that_for 0.81
a_ticket 0.81 ticket_to 0.81 eyes_, 0.81 talk 0.81 keep_it 0.81 it_from 0.81 unlatched 0.81 shh 0.81
how_long 0.81 ,_0 0.81 border 0.81 left_out 0.81 START_secretly 0.81 omit_from 0.80 next_port 0.80
may_not 0.80 can_OWN 0.80 end 0.80 private_question 0.80 you_mind 0.80 aside 0.80 this_before 0.80
had_changed 0.80 forgery 0.80 isnt 0.80 write_up 0.80 it_and 0.80 ,_in 0.79 OTHER_alone 0.79 secretly_, 0.79
i_letting 0.79 ignorance 0.79 the_digest 0.79 OTHER_does 0.79 reserved 0.79 a_note 0.79 public 0.79
signature 0.79 the_others 0.79 shall_we 0.79 that_before 0.79 digest 0.79 START_here 0.79 by_the 0.79
learn 0.79 notes_, 0.79 ,_no 0.79 she_has 0.79 plan_to 0.79 been_told 0.79 back_channel 0.79 to_myself 0.78
i_left 0.78 get_this 0.78 soul 0.78 tonight 0.78 else 0.78 found_nothing 0.78 it_come 0.78 PLAYER_in 0.78
before_forwarding 0.78 forwarding 0.78 START_msg 0.78 this_out 0.78 whispering 0.78 esteemed 0.78 leaving 0.78
dead 0.78 pm_for 0.78 read 0.78 word_in 0.78 need_for 0.77 the_cell 0.77 the_window 0.77 are_to 0.77
general 0.77 is_PLAYER 0.77 let 0.77 once_they 0.77 they_asleep 0.77 OWN_to 0.77 not_drink 0.77 way_, 0.77
cover_story 0.77 everyone_except 0.77 of_OTHER 0.77 appears 0.77 except 0.77 turned 0.77 and_nobody 0.77
note_, 0.77 my_turn 0.76 neither 0.76 paying 0.76 the_TITLE 0.76 it_left 0.76 i_whispering 0.76 here_what 0.76
letting_you 0.76 PLAYER_the 0.76 this_line 0.76 quick 0.76 START_back 0.76 and_no 0.76 something_the 0.76
kindly 0.76 and_have 0.75 brother 0.75 i_told 0.75 minus 0.75 word_to 0.75 neck 0.75 PLAYER_not 0.75
trust 0.75 slid_across 0.75 treasure 0.75 oath 0.75 rose_, 0.75 the_rose 0.75 REFEREE_notes 0.75
START_passing 0.75 means_to 0.75 locker 0.75 take_to 0.75 to_stay 0.74 is 0.74 let_on 0.74
START_visibility 0.74 visibility 0.74 visibility_: 0.74 patron 0.74 ours 0.74 what_happens 0.74 loop 0.74
last_three 0.74 strip 0.74 want_OTHER 0.74 START_restricted 0.74 stranger 0.74 myself 0.74 voce_, 0.73
but_your 0.73 have_you 0.73 a_duplicate 0.73 sealed_orders 0.73 keeping_the 0.73 off 0.73 planning 0.73
,_for 0.73 passing 0.73 them_knowing 0.73 person 0.73 START_confidential 0.73 werewolf 0.73 passed 0.73
would_you 0.73 except_PLAYER 0.73 sole 0.72 we_were 0.72 the_ship 0.72 others_a 0.72 )_your 0.72 dog 0.72
something_i 0.72 window 0.72 read_this 0.72 gets_to 0.72 START_sotto 0.72 sleep_? 0.72 it_hit 0.71 cell 0.71
ok_, 0.71 OWN_have 0.71 act_surprised 0.71 you_to 0.71 i_break 0.71 ,_delete 0.71 :_OTHER 0.71
the_version 0.71 secret_for 0.71 met 0.71 OWN_memorises 0.71 slid 0.71 sneaky 0.71 bribes 0.71 that_to 0.71
player_only 0.71 be_posted 0.71 blood 0.71 after_reading 0.71 have_this 0.71 leave_that 0.70 feel_the 0.70
not_the 0.70 us_two 0.70 from 0.70 last_two 0.70 may_read 0.70 the_speech 0.70 you_had 0.70 here_the 0.70
on_him 0.70 who_know 0.70 self 0.70 the_scroll 0.70 clearance 0.70 you_in 0.70 and_leaving 0.70 let_it 0.70
coordinates 0.70 hear_of 0.70 REFEREE_- 0.70 please_: 0.70 signals 0.70 appear_in 0.70 take_the 0.69
REFEREE_eyes 0.69 a_word 0.69 private_: 0.69 no 0.69 rather_than 0.69 exclusive 0.69 OTHER_( 0.69
hide_from 0.69 votes 0.69 delete_after 0.69 taking 0.69 the_voice 0.69 invited 0.69 and_just 0.69
wound_is 0.69 were_in 0.69 sentences 0.69 and_please 0.69 look_again 0.69 group_copy 0.68 alive 0.68
when_you 0.68 get 0.68 commanders 0.68 under 0.68 still_has 0.68 catching 0.68 affair 0.68 must_not 0.68
the_coordinates 0.68 REFEREE_clearance 0.68 dagger 0.68 shown 0.68 posting 0.68 hold_this 0.68 OWN_was 0.68
duplicate 0.68 yourself_, 0.67 REFEREE_the 0.67 not_read 0.67 unless_you 0.67 this_bit 0.67 bid 0.67 your 0.67
i_swap 0.67 skimming 0.67 of_earshot 0.67 TITLE_only 0.67 innkeeper 0.67 to_TITLE 0.67 i_talk 0.67
OWN_signals 0.67 set_the 0.67 concerned 0.67 killer 0.67 ritual 0.67 the_ritual 0.67 START_hide 0.66
it_comes 0.66 almonds 0.66 are_you 0.66 this_goes 0.66 traitor 0.66 play_it 0.66 (_hidden 0.66 lie_, 0.66
her_will 0.66 catch_on 0.66 but_OWN 0.66 two 0.66 distribution 0.65 OTHER_signature 0.65 charmed 0.65
inbox 0.65 be_read 0.65 control 0.65 for_TITLE 0.65 sergeant 0.65 stopped 0.65 is_OTHER 0.65 asks_, 0.65
and_that 0.65 and_i 0.65 east 0.65 second_half 0.65 magic 0.65 a_lie 0.65 (_whisper 0.65 not_forward 0.65
slipping 0.65 hide_it 0.65 off_before 0.65 has_started 0.65 this_back 0.65 START_just 0.65 ur 0.65
record_and 0.65 could_OWN 0.65 PLAYER_eyes 0.65 between_me 0.64 which_i 0.64 can_hide 0.64 ears_only 0.64
the_killer 0.64 in_private 0.64 START_TITLE 0.64 hush_, 0.64 you_could 0.64 ,_be 0.64 the_chest 0.64
START_remove 0.64 them_up 0.64 REFEREE_to 0.64 private_OTHER 0.64 enemy 0.64 ambush 0.64 part_where 0.64
a_surprise 0.64 keycard 0.64 OWN_real 0.63 crowns 0.63 shot 0.63 OWN_votes 0.63 from_what 0.63 ship 0.63
btwn 0.63 btwn_us 0.63 just_btwn 0.63 character_is 0.63 from_players 0.63 are_saying 0.63 goblins_are 0.63
not_catch 0.63 audience 0.63 heir 0.63 party_: 0.63 sold 0.63 the_lines 0.63 this_OWN 0.63 boot 0.63 hag 0.63
the_hag 0.63 not_actually 0.63 signals_the 0.63 of_it 0.63 hush_hush 0.63 OWN_leaves 0.63 just_us 0.62
a_sec 0.62 sec 0.62 lying_about 0.62 OTHER_? 0.62 probably 0.62 START_taking 0.62 guys 0.62 fail 0.62
other_players 0.62 surprised_when 0.62 START_hidden 0.62 OWN_means 0.62 are_concerned 0.62 others_the 0.62
a_way 0.62 on_thinking 0.62 secret_from 0.62 what_follows 0.62 OTHER_the 0.62 please_skip 0.62 it_OWN 0.62
peek 0.62 truth_, 0.62 kitchen_for 0.62 want_the 0.62 the_game 0.62 preceding 0.62 the_preceding 0.62
actual 0.62 see_me 0.62 channel 0.61 would_it 0.61 the_assassin 0.61 in_brackets 0.61 OTHER_back 0.61
spell_not 0.61 :_there 0.61 and_will 0.61 only_for 0.61 cut 0.61 back_of 0.61 the_treasure 0.61 vials 0.61
cuffs 0.61 need 0.61 staged 0.61 not_pass 0.61 the_castle 0.61 night 0.61 made 0.61 for_publication 0.61
publication 0.61 bobs 0.61 should_have 0.61 this_for 0.61 lie 0.61 the_vault 0.61 combination 0.61
started 0.61 turned_? 0.61 to_control 0.61 with_it 0.61 treat 0.61 the_next 0.60 OTHER_last 0.60 out_with 0.60
please_treat 0.60 OTHER_would 0.60 understand_every 0.60 the_wine 0.60 next_bit 0.60 business_, 0.60
mentioning 0.60 mentioning_it 0.60 not_mentioning 0.60 myself_, 0.60 backs 0.60 was_staged 0.60 the_thing 0.60
he_lying 0.60 brackets_is 0.60 goes_off 0.60 group_email 0.60 mind_you 0.60 reserved_to 0.60 opened 0.60
private_, 0.60 fence 0.60 alliance 0.60 and_REFEREE 0.60 others_think 0.60 they_should 0.59 magic_axe 0.59
tower 0.59 quick_one 0.59 copper 0.59 getaway_driver 0.59 signal_for 0.59 this_part 0.59 with_you 0.59
REFEREE_i 0.59 gatepost_, 0.59 btw_REFEREE 0.59 flask 0.59 friends 0.59 my_post 0.59 knowing_, 0.59
mind_them 0.59 you_knowing 0.59 passed_face 0.59 healing 0.59 backchannel 0.59 the_above 0.59 my_real 0.59
of_what 0.58 came_back 0.58 START_slipping 0.58 who_gets 0.58 dear_REFEREE 0.58 coins 0.58 orders_: 0.58
twig 0.58 least_of 0.58 off_OTHER 0.58 twins_, 0.58 stays_between 0.58 debt 0.58 one_side 0.58
has_stopped 0.58 invisible_to 0.58 own 0.58 REFEREE_just 0.58 you_go 0.58 letter 0.58 stable 0.58
the_stable 0.58 ,_she 0.58 they 0.58 see_, 0.58 lucky 0.57 give_the 0.57 the_loop 0.57 true_name 0.57
ring 0.57 a_chalk 0.57 ones 0.57 START_trim 0.57 click 0.57 the_heir 0.57 help_me 0.57 opponents 0.57
sending 0.57 get_at 0.57 out_: 0.57 not_in 0.57 delete_before 0.57 dark 0.57 separate_cover 0.57
under_separate 0.57 ,_off 0.57 gatepost 0.57 the_gatepost 0.57 copy_only 0.57 pls_not 0.57 on_: 0.57
START_backchannel 0.57 side 0.57 fixed 0.57 busy_with 0.57 msg 0.57 kept 0.57 START_cut 0.57 the_traitor 0.57
peeking_, 0.56 strength 0.56 may_tell 0.56 it_you 0.56 trusting 0.56 anonymous 0.56 wanna 0.56
abbot_pours 0.56 drink_anything 0.56 she_really 0.56 a_live 0.56 chalk 0.56 peeking_PLAYER 0.56 served 0.56
OTHER_should 0.56 not_trouble 0.56 envoy 0.56 sold_her 0.56 no_telling 0.56 treat_the 0.56 glass 0.56
scuttle 0.55 to_scuttle 0.55 unbeknownst 0.55 unbeknownst_to 0.55 i_planning 0.55 end_of 0.55 moon 0.55
scan 0.55 would 0.55 has_already 0.55 the_kid 0.55 read_it 0.55 lifeboat_has 0.55 purse 0.55 price 0.55
others_get 0.55 whole_crew 0.55 reading_here 0.55 ledger 0.55 for_now 0.55 on_, 0.55 this_off 0.55
i_already 0.55 going_to 0.55 is_reserved 0.55 table_) 0.55 contract 0.55 OWN_wants 0.55 that_bit 0.55
carefully 0.55 are_reading 0.55 OTHER_are 0.55 confidential_, 0.55 nobody_but 0.55 owes_the 0.55
embargoed 0.55 how_much 0.55 swap_the 0.55 be_kept 0.55 you_mail 0.55 OTHER_locker 0.54 withheld 0.54
withheld_from 0.54 the_combination 0.54 for_your 0.54 kid 0.54 it_first 0.54 privately_: 0.54 the_cook 0.54
bank_is 0.54 exactly_why 0.54 feign 0.54 feign_ignorance 0.54 ignorance_with 0.54 is_closed 0.54
know_exactly 0.54 others_you 0.54 to_feign 0.54 OTHER_your 0.54 OWN_keeps 0.54 the_corpse 0.54 know_that 0.54
down_low 0.54 the_down 0.54 ,_ta 0.54 ta 0.54 back_here 0.54 party_) 0.54 room_) 0.54 so_do 0.54
an_assassin 0.54 the_money 0.54 not_mention 0.54 an_ordinary 0.54 have_had 0.54 reveal 0.54 secret_move 0.54
let_you 0.54 ends 0.54 the_well 0.54 kept_back 0.54 i_follow 0.54 shared 0.54 familiar 0.53 girth 0.53
OTHER_diary 0.53 to_self 0.53 her_sleep 0.53 antidote_all 0.53 drawn_the 0.53 i_trusting 0.53
trusting_you 0.53 off_list 0.53 lock_was 0.53 PLAYER_your 0.53 i_leaving 0.53 planning_to 0.53
stop_reading 0.53 fact_that 0.53 this_until 0.53 little_secret 0.53 fellow 0.53 fellow_players 0.53
the_postscript 0.53 twins 0.53 repeated 0.53 over_, 0.53 say_OWN 0.53 love_, 0.53 boss 0.53 that_yet 0.53
OTHER_) 0.53 prefer 0.53 anything_the 0.53 plans_to 0.53 START_need 0.53 there_are 0.53 miss_it 0.52
my_character 0.52 pass_that 0.52 voss 0.52 the_fact 0.52 (_privately 0.52 only_REFEREE 0.52 needs_to 0.52
saving 0.52 started_the 0.52 ordinary_axe 0.52 else_, 0.52 one_person 0.52 TITLE_is 0.52 one_: 0.52
not_reach 0.52 rather 0.52 i_sooner 0.52 sooner_the 0.52 guard_it 0.52 so_guard 0.52 to_leave 0.52 i_go 0.52
am_sending 0.52 closed 0.52 low_, 0.52 the_murderer 0.51 fund 0.51 party_fund 0.51 notices 0.51 with_mud 0.51
cardinal 0.51 the_cardinal 0.51 reading_about 0.51 aside_for 0.51 it_REFEREE 0.51 ,_mum 0.51 the_code 0.51
whole_time 0.51 not_send 0.51 pray 0.51 think_it 0.51 PLAYER_he 0.51 it_: 0.51 okay_? 0.51 archer_on 0.51
witch 0.51 murderer 0.51 before_they 0.51 alone_, 0.51 cut_here 0.51 PLAYER_to 0.51 i_prefer 0.51
before_posting 0.51 i_could 0.51 keeps_the 0.51 dose 0.51 the_envoy 0.51 tomb 0.51 mention_to 0.51
public_orders 0.51 going_behind 0.51 the_witch 0.51 follows_is 0.51 bullet 0.51 the_company 0.51 )_i 0.50
them_: 0.50 PLAYER_know 0.50 START_0 0.50 here 0.50 14th 0.50 the_14th 0.50 met_the 0.50 you_met 0.50
loop_here 0.50 so_not 0.50 away 0.50 START_before 0.50 avert_your 0.50 you_came 0.50 not_like 0.50
drugged 0.50 is_drugged 0.50 wine_is 0.50 means_run 0.50 prophecy 0.50 the_prophecy 0.50 antidote 0.50
back_and 0.50 forward 0.50 mud_on 0.50 it_went 0.50 START_invisible 0.50 OTHER_feels 0.50 feels_a 0.50
recognises_the 0.50 START_what 0.50 break 0.50 next 0.50 remainder 0.50 the_remainder 0.50 thief 0.50
read_aloud 0.50 unseen_by 0.50 it_, 0.50 top 0.50 is_lying 0.50 favour 0.50 slips 0.50 unlocked 0.49
private_note 0.49 out_after 0.49 here_your 0.49 stayed 0.49 your_patron 0.49 kept_a 0.49 ,_cut 0.49 i_fed 0.49
recognises 0.49 sending_to 0.49 assume_you 0.49 swap 0.49 our_little 0.49 for_bobs 0.49 air_enough 0.49
only_air 0.49 or_you 0.49 betray 0.49 ,_dear 0.49 up_? 0.49 the_gold 0.49 talks 0.49 my_esteemed 0.49
leave_it 0.49 group_OWN 0.49 by_morning 0.48 yours_alone 0.48 a_forgery 0.48 know_who 0.48 in_fact 0.48
,_read 0.48 awake_the 0.48 ,_quietly 0.48 cairo 0.48 the_egg 0.48 we_are 0.48 that_potion 0.48 instead 0.48
enters 0.48 the_silver 0.48 as_he 0.48 if_anyone 0.48 not_find 0.48 terrified_of 0.48 on_ur 0.48 reach 0.48
sooner 0.48 file 0.48 except_OTHER 0.48 this_stays 0.48 START_privately 0.48 unseen 0.48 PLAYER_would 0.48
from_party 0.48 pregnant 0.48 START_omit 0.48 rather_the 0.47 old 0.47 to_speak 0.47 work_on 0.47
his_sleep 0.47 and_out 0.47 :_read 0.47 secret_message 0.47 has_a 0.47 name_at 0.47 solely 0.47
treasure_was 0.47 was_moved 0.47 info_) 0.47 guilty 0.47 are_the 0.47 whispering_here 0.47 we_used 0.47
,_unbeknownst 0.47 backs_, 0.47 others_backs 0.47 to_both 0.47 going_out 0.47 few 0.47 OWN_left 0.47
slipping_you 0.47 all_at 0.46 so_: 0.46 this_going 0.46 what_would 0.46 knowing_that 0.46 midnight_and 0.46
wine 0.46 move_, 0.46 my_public 0.46 destroyed 0.46 mother 0.46 for_general 0.46 lining 0.46 of_them 0.46
take_my 0.46 give 0.46 REFEREE_OWN 0.46 grab_the 0.46 ,_do 0.46 must 0.46 should_read 0.46 head_for 0.46
forgotten 0.46 without_anyone 0.46 under_wraps 0.46 wraps 0.46 invisible_stalker 0.46 stalker 0.46
the_invisible 0.46 sails 0.46 turn_report 0.46 about_it 0.46 has_turned 0.46 tip 0.46 did_it 0.46 staff 0.46
something_without 0.46 the_ledger 0.46 to_not 0.46 all_along 0.45 rob 0.45 unofficially 0.45
unofficially_, 0.45 let_see 0.45 letting 0.45 doesnt 0.45 stuff 0.45 not_table 0.45 intelligence 0.45
public_version 0.45 group_mail 0.45 OWN_who 0.45 thirteen 0.45 for_nobody 0.45 spent 0.45 as_PLAYER 0.45
notes_rather 0.45 away_lol 0.45 deal 0.45 the_wood 0.45 for_our 0.45 cell_unlocked 0.45 unlocked_for 0.45
bleeding_under 0.45 table_thinks 0.45 thinks_that 0.45 you_bleeding 0.45 normal 0.45 not_going 0.45
cut_from 0.45 while_we 0.45 PLAYER_look 0.45 START_whisper 0.45 scarecrow_has 0.45 OTHER_as 0.45
START_begin 0.45 left_it 0.45 the_captain 0.45 rose 0.44 of_everyone 0.44 before_quoting 0.44 quoting 0.44
then_delete 0.44 stops 0.44 under_the 0.44 gave_OTHER 0.44 ,_my 0.44 in_town 0.44 REFEREE_( 0.44 flank_is 0.44
left_flank 0.44 thinking 0.44 START_others 0.44 company 0.44 a_few 0.44 OWN_recognises 0.44 the_enemy 0.44
told 0.44 and_we 0.44 human 0.44 private_) 0.44 under_your 0.44 alone_may 0.44 a_job 0.44 fourteen_going 0.44
had_thirteen 0.44 have_fourteen 0.44 stairs_had 0.44 steps_going 0.44 thirteen_steps 0.44 dramatic 0.44
that_with 0.44 than_our 0.44 steal 0.44 steal_the 0.44 beggar 0.44 classified 0.44 in_his 0.44 rigged 0.44
OWN_kept 0.44 implant 0.43 like_it 0.43 egg 0.43 mean 0.43 should_just 0.43 spoilers 0.43 fyi 0.43
fyi_REFEREE 0.43 close 0.43 sealed_envelope 0.43 delete_this 0.43 action_, 0.43 other_reader 0.43 reader 0.43
gets_this 0.43 START_intelligence 0.43 intelligence_report 0.43 the_dark 0.43 lurkers 0.43 fleet 0.43
table_is 0.43 not_, 0.43 keep_one 0.43 START_priv 0.43 drugged_, 0.43 posts_a 0.43 will_pay 0.43 we_leave 0.43
(_OTHER 0.43 believe 0.43 OTHER_, 0.43 unlatched_for 0.43 window_unlatched 0.43 the_letter 0.43 entry 0.43
the_antidote 0.43 as_an 0.43 the_full 0.43 question_, 0.43 tipped_off 0.43 w_REFEREE 0.43 your_dream 0.43
aloud_, 0.42 ask 0.42 ,_obviously 0.42 held 0.42 captain 0.42 from_here 0.42 know_: 0.42 goes 0.42
OWN_loosens 0.42 loosens_the 0.42 midwinter 0.42 about_her 0.42 blabbing 0.42 blabbing_to 0.42 is_scales 0.42
no_blabbing 0.42 that_rash 0.42 myself_: 0.42 required 0.42 quiet_word 0.42 the_scarecrow 0.42
hey_REFEREE 0.42 full_moon 0.42 fits_two 0.42 only_fits 0.42 please_take 0.42 )_OWN 0.42 reply_to 0.42
report_, 0.42 just_see 0.42 not_sharing 0.42 players_too 0.42 game_TITLE 0.42 channel_, 0.42 them_the 0.42
politely 0.41 she 0.41 slips_the 0.41 two_players 0.41 channel_to 0.41 attention 0.41 OWN_the 0.41
loosens 0.41 START_yo 0.41 yo 0.41 ,_private 0.41 show_anyone 0.41 it_his 0.41 keeps_one 0.41 but_yours 0.41
birthday_turn 0.41 her_birthday 0.41 plan_a 0.41 we_plan 0.41 the_ambush 0.41 madam_REFEREE 0.41 stalling 0.41
above_to 0.41 poisoned 0.41 you_two 0.41 girth_on 0.41 the_girth 0.41 OTHER_look 0.41 the_armour 0.41
further_than 0.41 sentences_were 0.41 three_sentences 0.41 ,_lean 0.41 lean 0.41 lean_in 0.41 wood 0.41
panic 0.41 she_going 0.41 START_bcc 0.41 bcc 0.41 it_round 0.41 out_for 0.41 checks 0.41 the_telegram 0.41
a_sting 0.41 his_neck 0.41 neck_( 0.41 sting 0.41 sting_on 0.41 away_rn 0.41 rn 0.41 as_OTHER 0.41 sewn 0.41
mail_, 0.41 already_married 0.41 meeting_the 0.41 a_black 0.41 mud 0.41 checks_the 0.41 ordinary 0.41
the_debt 0.41 armour_, 0.41 my_lady 0.41 at_three 0.40 rest_not 0.40 START_close 0.40 see 0.40 last_line 0.40
trust_neither 0.40 bin_, 0.40 her_to 0.40 on_no 0.40 you_OTHER 0.40 lead 0.40 if_they 0.40 has 0.40
been_awake 0.40 ,_shh 0.40 heard_all 0.40 idea_you 0.40 invisible_, 0.40 shh_you 0.40 still_invisible 0.40
so_it 0.40 without_the 0.40 others_, 0.40 cryo 0.40 that_your 0.40 carrying_? 0.40 potion_OTHER 0.40
before_PLAYER 0.40 gentleman_and 0.40 next_three 0.40 three_lines 0.40 exclusively 0.40 telegram 0.40
the_ridge 0.40 fits 0.40 tip_off 0.40 your_implant 0.40 captain_log 0.40 no_account 0.40 forced 0.40
forced_from 0.40 inside_up 0.40 was_forced 0.40 orders_for 0.40 edit 0.40 married 0.39 START_oh 0.39
a_fib 0.39 door_being 0.39 fib 0.39 fib_someone 0.39 holding_it 0.39 someone_holding 0.39 stuck_is 0.39
wrote_to 0.39 and_read 0.39 duel 0.39 the_duel 0.39 its_head 0.39 turned_its 0.39 will_let 0.39 if_your 0.39
two_ways 0.39 think_she 0.39 sharing_this 0.39 commission 0.39 dagger_in 0.39 confidential_- 0.39 cant 0.39
the_mimic 0.39 secret_action 0.39 sewn_into 0.39 wish_that 0.39 secret_note 0.39 OTHER_name 0.39 warrant 0.39
ur_the 0.39 being_stuck 0.39 copy_0 0.39 from_group 0.39 be_able 0.39 REFEREE_in 0.39 be_grateful 0.39
grateful 0.39 grateful_if 0.39 others_must 0.39 peeking_OTHER 0.39 so_keep 0.39 others_seeing 0.39
START_eyes 0.39 two_men 0.39 my_left 0.39 drowned 0.38 at_midnight 0.38 doppelganger 0.38 fake_a 0.38
above_is 0.38 dl 0.38 the_dl 0.38 before_you 0.38 split 0.38 able 0.38 able_to 0.38 keep_this 0.38
START_confession 0.38 buy_rope 0.38 confession_time 0.38 did_before 0.38 invited_i 0.38 not_invited 0.38
notices_? 0.38 so_can 0.38 rebels 0.38 the_rebels 0.38 the_story 0.38 the_wolves 0.38 still_got 0.38 bin 0.38
one_on 0.38 privately_) 0.38 ends_here 0.38 remainder_is 0.38 the_room 0.38 the_werewolf 0.38 used_to 0.38
TITLE_eyes 0.38 actually_read 0.38 begin 0.38 consumption 0.38 limp 0.38 worked_, 0.38 fifty_, 0.38
speech_, 0.38 handed 0.38 PLAYER_PLAYER 0.38 stays_with 0.38 yet 0.38 their_eyes 0.38 as_confidential 0.38
ways 0.38 distribution_: 0.38 circulation 0.38 the_coffin 0.38 else_the 0.38 while_they 0.38 on_? 0.37
passport 0.37 i_rigged 0.37 rigged_the 0.37 right_one 0.37 account_to 0.37 put_this 0.37 include 0.37
gems 0.37 wolves 0.37 14th_, 0.37 for_him 0.37 (_to 0.37 autopsy 0.37 autopsy_he 0.37 drowned_, 0.37
giving_you 0.37 he_drowned 0.37 in_salt 0.37 locked_room 0.37 salt_water 0.37 the_autopsy 0.37 ) 0.37
second_, 0.37 not_part 0.37 to_shoot 0.37 and_they 0.37 is_carrying 0.37 telling_the 0.37 hands_over 0.37
rosa 0.37 rosa_, 0.37 sub 0.37 sub_rosa 0.37 table_to 0.37 go_out 0.37 briefing 0.37 one_behind 0.37
talks_with 0.37 more_thing 0.37 names_OTHER 0.37 slip 0.37 made_that 0.37 that_save 0.37 already_been 0.37
PLAYER_that 0.37 your_hat 0.37 it_in 0.37 receive 0.37 surprised 0.37 rescued 0.37 recognise 0.37
recognise_the 0.37 i 0.36 ,_old 0.36 playing 0.36 into_your 0.36 your_name 0.36 that_stays 0.36
paragraph_above 0.36 thousand 0.36 nobody 0.36 archer 0.36 the_archer 0.36 in_round 0.36 msg_OTHER 0.36
tell_no 0.36 all_copies 0.36 copies_but 0.36 remove_from 0.36 is_pregnant 0.36 PLAYER_asks 0.36 going_up 0.36
black_pearl 0.36 pearl 0.36 leaving_PLAYER 0.36 the_mailing 0.36 tomb_, 0.36 meaning 0.36 went_to 0.36
can_know 0.36 the_tattoo 0.36 traitor_this 0.36 awake 0.36 against_OTHER 0.36 it_to 0.36 limp_is 0.36
to_do 0.36 in_0 0.36 corpse 0.36 map_to 0.36 the_ferry 0.35 not_include 0.35 OTHER_- 0.35 take 0.35
wraps_for 0.35 giving_the 0.35 be_mortified 0.35 mortified_if 0.35 no_copies 0.35 leans_over 0.35
hermit_is 0.35 bit_overbearing 0.35 lately 0.35 overbearing 0.35 overbearing_lately 0.35 START_whispering 0.35
shoot 0.35 failed_the 0.35 fourteen 0.35 since_i 0.35 for_other 0.35 ,_meaning 0.35 copy_the 0.35 ,_are 0.35
was_one 0.35 to_bed 0.35 sitting_on 0.35 and_has 0.35 different 0.35 OWN_accepts 0.35 accepts_the 0.35
the_beggar 0.35 START_entre 0.35 unless 0.35 loaded 0.35 sister_name 0.35 the_warrant 0.35 accepts 0.35
envelope_for 0.34 syndicate 0.34 the_syndicate 0.34 us_ok 0.34 will_read 0.34 past_this 0.34 avert_their 0.34
moved_again 0.34 now_points 0.34 points_east 0.34 tattoo_has 0.34 to_avert 0.34 but_what 0.34 note_for 0.34
so_for 0.34 so_they 0.34 the_inside 0.34 one_? 0.34 only_look 0.34 everything_except 0.34 warned 0.34
turn_? 0.34 my_actual 0.34 virus 0.34 the_scene 0.34 scroll_past 0.34 i_should 0.34 midnight 0.34
not_PLAYER 0.34 REFEREE_copy 0.34 send_this 0.34 person_i 0.34 passing_a 0.34 on_day 0.34 i_copy 0.34
OTHER_know 0.34 START_hush 0.34 trust_you 0.34 START_lowkey 0.33 lowkey 0.33 the_limp 0.33 the_record 0.33
START_play 0.33 name 0.33 as_we 0.33 spoil 0.33 that_a 0.33 that_REFEREE 0.33 your_hunch 0.33 contact 0.33
dwarvish 0.33 dwarvish_, 0.33 translation 0.33 getting_this 0.33 you_recognise 0.33 agent 0.33 now_: 0.33
print 0.33 you_spot 0.33 below 0.33 handed_it 0.33 hunch_and 0.33 not_handed 0.33 two_saw 0.33 a_miss 0.33
START_that 0.33 forward_this 0.33 her_sleeve 0.33 a_no 0.32 crossbow 0.32 me_it 0.32 the_crossbow 0.32
about_OWN 0.32 also_not 0.32 could_also 0.32 fraying 0.32 fraying_you 0.32 is_fraying 0.32 rope_is 0.32
want 0.32 gets_that 0.32 that_tidbit 0.32 tidbit 0.32 tidbit_, 0.32 i_be 0.32 last_sentence 0.32 turning 0.32
keeping 0.32 taken 0.32 tattoo 0.32 mimic_now 0.32 note_before 0.32 scene_: 0.32 clue_for 0.32
private_clue 0.32 whenever 0.32 you_were 0.32 are_filling 0.32 canteens 0.32 filling 0.32 filling_their 0.32
i_mentioned 0.32 mentioned_that 0.32 of_almonds 0.32 tastes_faintly 0.32 their_canteens 0.32 water_tastes 0.32
if_OTHER 0.32 out_yet 0.32 past 0.32 we_split 0.32 :_PLAYER 0.32 hunch 0.32 axe_he 0.32 axe_with 0.32
he_so 0.32 light_spell 0.32 of_is 0.32 spell_on 0.32 that_magic 0.32 patron_is 0.32 the_watch 0.32
a_quiet 0.32 kid_we 0.32 rescued_is 0.32 we_rescued 0.32 whispering_to 0.32 who_reads 0.32 share_that 0.32
20th 0.32 the_20th 0.32 digest_: 0.32 you_i 0.32 OWN_been 0.32 sliding 0.32 next_sentence 0.32 runes 0.32
could_you 0.32 saying 0.31 so_proud 0.31 beggar_presses 0.31 pearl_into 0.31 presses_a 0.31 read_nothing 0.31
faint_at 0.31 will_fake 0.31 act_normal 0.31 round_act 0.31 START_obviously 0.31 leaving_OTHER 0.31 left 0.31
man_OTHER 0.31 others_: 0.31 compile 0.31 you_compile 0.31 no_reading 0.31 prefer_this 0.31 had_a 0.31
roof_with 0.31 not_: 0.31 skip_the 0.31 jailer 0.31 the_jailer 0.31 on 0.31 follow_OTHER 0.31 tremble 0.31
telling_them 0.31 a_light 0.31 climb_out 0.31 sorry_, 0.31 here_something 0.31 a_faint 0.31 faint 0.31
hidden_move 0.31 calling_in 0.30 days_your 0.30 debt_tonight 0.30 done_in 0.30 have_done 0.30 completely 0.30
and_offer 0.30 hooded 0.30 hooded_man 0.30 i_went 0.30 the_hooded 0.30 ,_keep 0.30 holy_symbol 0.30 that 0.30
i_wanna 0.30 in_their 0.30 oil 0.30 public_post 0.30 be_waiting 0.30 in_love 0.30 love_with 0.30 altered 0.30
appreciate 0.30 appreciate_it 0.30 conceal 0.30 old_days 0.30 pistol 0.30 ,_stop 0.30 vault 0.29 you_, 0.29
psst_REFEREE 0.29 thinks 0.29 artefact 0.29 the_artefact 0.29 feed_it 0.29 old_dwarvish 0.29 one_getting 0.29
reads_old 0.29 says_feed 0.29 the_translation 0.29 translation_it 0.29 remove_the 0.29 we_say 0.29
is_calling 0.29 hidden_action 0.29 mortified 0.29 his_sister 0.29 feels 0.29 betray_them 0.29 into_her 0.29
bought_the 0.29 lamp_oil 0.29 are_being 0.29 until_the 0.29 swore 0.28 bribe_the 0.28 word_with 0.28
the_staff 0.28 the_recap 0.28 preceding_three 0.28 unknown 0.28 the_first 0.28 out_and 0.28 read_and 0.28
the_word 0.28 thats 0.28 and_off 0.28 nothing_for 0.28 your_ear 0.28 but_her 0.28 in_march 0.28 my_cards 0.28
lines_below 0.28 START_avert 0.28 u_not 0.28 corp 0.28 only_block 0.27 the_runes 0.27 a_sealed 0.27
dead_since 0.27 and_skip 0.27 word_before 0.27 share_the 0.27 saw 0.27 email 0.27 have_no 0.27 poison 0.27
found_out 0.27 surprise_for 0.27 last 0.27 smile 0.27 it_a 0.27 i_vote 0.27 ferry 0.27 leave_this 0.27
warning 0.27 close_your 0.26 round_four 0.26 not_quote 0.26 i_climb 0.26 before_sending 0.26 the_bottom 0.26
a_week 0.26 guessed 0.26 ,_hence 0.26 hence 0.26 hence_the 0.26 tell_PLAYER 0.26 as_far 0.26 in_strict 0.25
strict 0.25 strict_confidence 0.25 spell 0.25 job_, 0.25 her_sister 0.25 truth 0.25 OTHER_take 0.25
the_mill 0.25 proud_of 0.25 table 0.25 hoping 0.25 leaving_the 0.25 them_at 0.25 reaches 0.25 the_dagger 0.25
the_second 0.25 all_PLAYER 0.25 men 0.25 hear_it 0.25 takes_the 0.25 estate 0.24 the_estate 0.24 should 0.24
mailing 0.24 is_forged 0.24 she_was 0.24 far_as 0.24 all_check 0.24 check_the 0.24 fifty 0.24 man 0.24
please_stop 0.24 i_rather 0.23 one_with 0.23 flank 0.23 informed 0.23 you_this 0.23 unguarded 0.23 gang 0.23
pm_to 0.23 quote 0.23 this_in 0.23 recap_, 0.22 coffin 0.22 calls 0.22 palm 0.22 do_, 0.22 the_gang 0.22
cult 0.22 the_cult 0.22 who_bought 0.22 trim 0.21 at_the 0.21 marks 0.21 it_at 0.21 except_this 0.21 wish 0.21
is_working 0.21 the_galley 0.20 lol 0.20 palm_the 0.20 piano 0.20 the_piano 0.20 from_OTHER 0.20 tracker 0.20
bishop 0.19 ,_a 0.18 the_fire 0.18 it_quiet 0.17 sensitive 0.17 forged 0.17 i_mean 0.16 signal 0.16 ?_the 0.16
answer_to 0.16 rest_of 0.15 ticking 0.14 left_door 0.14 inside 0.13 knows_the 0.13 instead_of 0.13 ticket 0.11
START_standing 0.11 to_her 0.10 galley 0.09 look 0.09 prince 0.08 i_got 0.07 guns 0.07 potion 0.07 crew_, 0.06
START_s 0.06 s 0.06 the_bishop 0.05 keep 0.05 PLAYER_gets 0.05 the_turn 0.04 you_please 0.04 salt 0.02
START_please 0.02 boy 0.02 went_OWN 0.00 a_copy 0.00 OWN_cover 0.00 cover_name 0.00 frau 0.00 frau_weiss 0.00
is_frau 0.00 weiss 0.00 them_to -0.01 START_maybe -0.01 to_look -0.01 play -0.02 marking -0.02 why -0.03
axe -0.03 which_PLAYER -0.05 says_it -0.06 into -0.07 time_, -0.07 turn_, -0.07 behind -0.08 pass_this -0.08
not_leave -0.08 but_it -0.09 safe_, -0.10 ,_everyone -0.10 expected -0.10 seen_the -0.11 how_to -0.11
know_how -0.11 the_two -0.12 wake_before -0.12 for_all -0.12 guards -0.12 small -0.12 we_have -0.13 road -0.13
make -0.13 to_keep -0.13 so_here -0.13 came_from -0.13 wants -0.14 word_, -0.15 to_be -0.15 here_it -0.15
the_morning -0.15 search_for -0.15 me_to -0.16 that_OTHER -0.17 sand -0.17 meant_the -0.17 sat_down -0.17
yelled -0.18 the_weather -0.18 weather -0.18 got -0.19 difficulty_is -0.19 hat_, -0.19 :_could -0.19
,_about -0.19 frightened -0.19 to_bring -0.19 when_the -0.19 -_i -0.19 desk -0.19 you_as -0.20 mind_who -0.20
your_mum -0.20 bench -0.20 still_outside -0.20 board -0.20 running -0.21 them_she -0.21 before_OTHER -0.21
post_in -0.21 check_their -0.21 prone -0.21 about_to -0.21 torch -0.21 sets_the -0.21 that_reaches -0.22
secret_orders -0.22 to_forward -0.22 PLAYER_plan -0.22 OTHER_he -0.22 pie -0.22 site -0.22 single -0.22
you_have -0.23 touch -0.23 i_split -0.23 fountain -0.23 the_fountain -0.23 has_asked -0.23 counts_the -0.23
can_tell -0.23 ,_from -0.23 whose -0.23 secret_doors -0.23 ask_is -0.23 has_surrendered -0.23
kill_anyone -0.23 surrendered -0.23 sorry_to -0.24 :_thanks -0.24 admit_it -0.24 picture -0.24 sword -0.24
the_edge -0.24 drink_from -0.24 confirm_the -0.24 ground_scale -0.24 scale -0.24 scale_for -0.24
OTHER_came -0.24 are_welcome -0.24 is_only -0.24 a_very -0.24 a_share -0.24 :_welcome -0.24
START_someone -0.24 because -0.25 :_you -0.25 secret_to -0.25 and_close -0.25 does_the -0.25 into_three -0.25
to_share -0.25 not_back -0.25 waiting -0.25 anyone_here -0.25 room_really -0.25 on_that -0.25 successes -0.25
her -0.25 share_of -0.25 to_reach -0.25 forest -0.25 the_forest -0.25 signs -0.25 share_my -0.25 meet -0.25
welcome_to -0.25 thing_i -0.25 pleasure -0.25 glad -0.25 the_boat -0.26 info_, -0.26 from_anyone -0.26
START_when -0.26 a_rule -0.26 roll_, -0.26 tell_you -0.26 0_rather -0.26 than_0 -0.26 back_by -0.26
turn_yet -0.26 other_end -0.26 touch_the -0.26 brings -0.26 law -0.26 OWN_know -0.26 not_? -0.26 and_OWN -0.26
gallery -0.27 REFEREE_here -0.27 chapter_one -0.27 eyepatch -0.27 eyepatch_is -0.27 ferryman_from -0.27
from_chapter -0.27 the_eyepatch -0.27 attack_on -0.27 get_sneak -0.27 sell_yourself -0.27 sneak_attack -0.27
yourself_short -0.27 hiding_anything -0.27 not_hiding -0.27 the_library -0.27 speech_was -0.27 covering -0.27
it_with -0.27 to_monday -0.27 seems_to -0.27 thursday_to -0.27 say_if -0.27 reading_it -0.27 update -0.27
to_wait -0.27 has_heard -0.27 private_notes -0.27 last_, -0.28 bellow_for -0.28 i_bellow -0.28 stood -0.28
the_ground -0.28 edge_, -0.28 TITLE_note -0.28 detectives -0.28 the_vent -0.28 vent -0.28 just_kidding -0.28
kidding -0.28 kidding_, -0.28 the_keep -0.28 is_ten -0.28 passes -0.28 candle -0.28 family -0.28
START_which -0.28 lay_your -0.28 you_lay -0.28 the_family -0.28 door_looked -0.28 looked_safe -0.28
only_said -0.28 forty -0.28 address_, -0.28 and_points -0.28 same_question -0.28 ive -0.28 the_ninth -0.28
the_surprise -0.28 i_assumed -0.29 make_this -0.29 to_decide -0.29 us_and -0.29 sneak -0.29 ,_then -0.29
is_again -0.29 portcullis_alone -0.29 START_happy -0.29 out_on -0.29 part_is -0.29 prince_is -0.29
half_an -0.29 inform -0.29 i_let -0.29 goes_first -0.29 points_at -0.29 someone_else -0.29 flash_, -0.29
goat_again -0.29 leave_OWN -0.29 two_pillars -0.29 bellow -0.29 reads_out -0.29 darkvision -0.29 miles -0.29
carry_the -0.29 OWN_follows -0.29 captain_, -0.30 knees -0.30 telling_anyone -0.30 lift -0.30 approach -0.30
typo_in -0.30 not_single -0.30 single_out -0.30 ferryman -0.30 the_ferryman -0.30 START_thank -0.30
pirates -0.30 not_my -0.30 it_out -0.30 manage_to -0.30 ninth -0.30 limit -0.30 OWN_sits -0.30 episodes -0.30
two_episodes -0.30 edge -0.30 again_for -0.30 it_your -0.30 ,_that -0.30 sets -0.30 said_the -0.30
money_to -0.31 OTHER_saw -0.31 on_the -0.31 laughs_at -0.31 birthday_, -0.31 may_chip -0.31 someone -0.31
trying_to -0.31 my_first -0.31 since_chapter -0.31 medium -0.31 eyes_i -0.31 to_make -0.31 must_roll -0.31
not_must -0.31 the_paper -0.31 not_wait -0.31 ahead_to -0.31 your_message -0.31 are_private -0.31
faintest -0.31 faintest_idea -0.31 idea_what -0.31 me_both -0.31 the_faintest -0.31 what_REFEREE -0.31
his_sword -0.31 reaches_the -0.31 to_hide -0.31 :_perception -0.31 pillars_, -0.31 exercise_, -0.31 moan -0.31
moan_for -0.31 only_moan -0.31 they_only -0.31 do_secret -0.31 a_bond -0.31 a_valid -0.31 bond -0.31
bond_film -0.31 film_, -0.31 label_the -0.31 only_is -0.31 only_map -0.31 party_only -0.31 to_label -0.31
valid -0.31 valid_way -0.31 ,_run -0.31 as_cautious -0.31 bit_grumpy -0.31 cautious -0.31 cautious_and -0.31
grumpy_, -0.31 her_money -0.31 lend_her -0.31 assuming -0.31 not_on -0.32 laboratory -0.32 the_dice -0.32
both_, -0.32 to_either -0.32 find_it -0.32 deserves -0.32 contest -0.32 should_not -0.32 outside -0.32
navy -0.32 decide_for -0.32 exercise -0.32 the_exercise -0.32 clears -0.32 years_, -0.32 to_save -0.32
OWN_hates -0.32 secret_out -0.32 call_) -0.32 yard -0.32 flash -0.32 stamped -0.32 checking -0.32
only_if -0.32 wind_of -0.32 straight -0.32 borrow_the -0.32 i_hate -0.33 a_whisper -0.33 ,_does -0.33
one_for -0.33 can_hold -0.33 computer_till -0.33 is_visiting -0.33 mum_is -0.33 my_mum -0.33 sense_that -0.33
the_computer -0.33 the_sense -0.33 till_monday -0.33 visiting_and -0.33 way_? -0.33 START_are -0.33
ticked -0.33 paragraph_addressed -0.33 same_trap -0.33 trap_is -0.33 OWN_alone -0.33 name_? -0.33
brought -0.33 shadow -0.33 because_the -0.33 a_potion -0.33 drinking -0.33 drinking_a -0.33 let_put -0.33
at_this -0.33 OTHER_found -0.33 visiting -0.33 behind_you -0.33 my_mistake -0.33 hear_the -0.33 steel -0.33
of -0.33 experience_for -0.33 ideas -0.33 we_went -0.33 says_OWN -0.33 START_is -0.33 inside_a -0.33
the_view -0.33 been_quiet -0.33 giving_OTHER -0.33 spotlight_this -0.33 altars -0.34 stop_touching -0.34
the_altars -0.34 touching_the -0.34 voice_: -0.34 all_go -0.34 arrows_left -0.34 shall_not -0.34 i_send -0.34
is_sorry -0.34 cleared -0.34 they_do -0.34 borrow -0.34 singing -0.34 coming_, -0.34 know_a -0.34
that_pun -0.34 tide -0.34 START_drinks -0.34 drinks_are -0.34 that_should -0.34 friday_, -0.34 not_hide -0.34
skip_ahead -0.34 the_note -0.34 group_page -0.34 dunn -0.34 private_dunn -0.34 breakfast -0.34 get_near -0.34
only_here -0.34 benefit -0.34 closes -0.34 city_, -0.34 for_keeping -0.34 get_wind -0.34 you_meant -0.34
hates -0.34 kill -0.34 hand_the -0.35 round_: -0.35 mostly -0.35 names_, -0.35 but_we -0.35 weapons -0.35
module -0.35 it_not -0.35 door -0.35 that_hits -0.35 all_: -0.35 wide -0.35 START_pps -0.35 pps -0.35
off_my -0.35 OWN_passes -0.35 send_the -0.35 range_, -0.35 wears -0.35 reads_the -0.35 by_friday -0.35
peas -0.35 down_that -0.35 ladder_first -0.35 that_ladder -0.35 we_not -0.35 the_medium -0.35 mistress -0.35
,_alone -0.35 repost -0.35 you_lot -0.35 a_separate -0.35 was_gorgeous -0.35 sat -0.36 sorry_about -0.36
that_there -0.36 OWN_backstory -0.36 her_, -0.36 what_, -0.36 put_OWN -0.36 no_word -0.36 lock_is -0.36
PLAYER_decide -0.36 right -0.36 OWN_reads -0.36 machine -0.36 yet_, -0.36 admit -0.36 lend -0.36 made_me -0.36
the_sample -0.36 OTHER_walked -0.36 a_long -0.36 after_you -0.36 christmas_? -0.36 so_feel -0.36
should_both -0.36 laugh -0.36 in_it -0.36 same_as -0.36 whole_party -0.36 since_PLAYER -0.36 :_is -0.36
her_back -0.37 answers -0.37 ruling -0.37 anyone -0.37 the_house -0.37 over_christmas -0.37 out_before -0.37
bits -0.37 i_love -0.37 heard -0.37 lovely_teamwork -0.37 teamwork -0.37 teamwork_from -0.37
please_strike -0.37 strike_that -0.37 they_had -0.37 shut -0.37 next_part -0.37 library -0.37 success -0.37
everyone_please -0.37 my_sheet -0.37 ring_to -0.37 sheet_and -0.37 their_say -0.37 lets -0.37 the_new -0.37
note -0.37 nothing_private -0.37 the_handout -0.37 merely -0.37 the_language -0.37 the_ogre -0.37 cost -0.37
you_all -0.37 OWN_parks -0.38 parks -0.38 a_group -0.38 OWN_buys -0.38 buys -0.38 know_the -0.38
the_door -0.38 nothing_secret -0.38 reminder_for -0.38 the_biggest -0.38 moving -0.38 OTHER_takes -0.38
lays -0.38 chapter_two -0.38 the_soup -0.38 shut_, -0.38 this_is -0.38 the_hangar -0.38 noon_, -0.38
experience -0.38 no_spoilers -0.38 to_notice -0.38 and_asks -0.38 this_city -0.38 it_up -0.38 delay -0.38
delay_, -0.38 the_delay -0.38 her_answer -0.38 please_read -0.38 chat_in -0.39 OWN_opens -0.39
between_OTHER -0.39 :_one -0.39 that_my -0.39 loving -0.39 START_let -0.39 handout -0.39 a_man -0.39
by_accident -0.39 coin_, -0.39 laughs -0.39 is_dying -0.39 everyone_to -0.39 went -0.39 throws_the -0.39
should_know -0.39 me_this -0.39 book -0.39 list_on -0.39 :_which -0.39 think_you -0.39 noise -0.39
manage -0.39 starts -0.39 elvish_, -0.39 on_a -0.39 dog_is -0.39 spotlight -0.39 the_spotlight -0.39
that_line -0.40 garden -0.40 to_send -0.40 not_before -0.40 class -0.40 only_to -0.40 thing -0.40 hangar -0.40
,_any -0.40 because_this -0.40 plan_meets -0.40 for_any -0.40 what_OWN -0.40 language -0.40 biggest -0.40
spot_hidden -0.40 night_, -0.40 admiring -0.40 admiring_the -0.40 is_admiring -0.40 type -0.40 not_keep -0.40
pause -0.40 we_pause -0.40 choir -0.40 shouting -0.40 only_OTHER -0.40 truck -0.40 :_athletics -0.40
athletics -0.40 ground -0.40 OTHER_please -0.40 could_OTHER -0.40 not_sing -0.40 sheriff_get -0.40 sing -0.40
sing_on -0.40 group_is -0.40 that_means -0.40 so -0.40 of_their -0.40 the_goblin -0.40 can -0.40 pun -0.40
:_how -0.40 that_is -0.41 sneezes -0.41 records -0.41 laid -0.41 start -0.41 be_on -0.41 publicly -0.41
aware -0.41 i_assume -0.41 goes_back -0.41 as -0.41 is_down -0.41 is_where -0.41 the_module -0.41
campfire -0.41 find -0.41 tape -0.41 OTHER_could -0.41 and_everyone -0.41 hate -0.41 only_two -0.41
always -0.41 freezer -0.41 the_freezer -0.41 entire_spanish -0.41 navy_, -0.41 spanish_navy -0.41
think_this -0.41 island -0.41 way_and -0.41 a_player -0.41 chat -0.41 please_not -0.42 side_of -0.42
benefit_of -0.42 the_benefit -0.42 not_noticed -0.42 may_keep -0.42 asks_for -0.42 keep_in -0.42 to_read -0.42
back_a -0.42 often -0.42 trying -0.42 REFEREE_she -0.42 it_has -0.42 know_too -0.42 the_goat -0.42
this_campaign -0.42 stands -0.42 asleep_in -0.42 there_is -0.42 what_it -0.42 mine -0.42 and_take -0.42
three_of -0.42 spaniel -0.42 pinned -0.42 woman -0.42 OTHER_truck -0.42 decide_, -0.42 played -0.42
you_take -0.43 can_just -0.43 mountain -0.43 the_mountain -0.43 pillars -0.43 statue -0.43 bridge -0.43
not_lift -0.43 her_secret -0.43 other_side -0.43 joking -0.43 plan_in -0.43 goblin -0.43 backstory -0.43
update_your -0.43 once_before -0.43 sits -0.43 spanish -0.43 i_meant -0.43 two_as -0.43 swings -0.43
my_eyes -0.43 where_you -0.43 your_sleeve -0.43 at -0.43 fork -0.43 brownies -0.43 fully -0.43 spring -0.44
feet_of -0.44 then_, -0.44 am_only -0.44 address_is -0.44 onto_the -0.44 waist -0.44 do_we -0.44 game_i -0.44
harsh -0.44 question -0.44 far -0.44 plan_is -0.44 can_answer -0.44 i_whisper -0.44 he_could -0.44
happy_with -0.44 morning -0.44 top_of -0.44 quotes -0.44 trim_your -0.44 your_quotes -0.44 3rd_and -0.44
be_without -0.44 broadband -0.44 broadband_for -0.44 house_on -0.44 without_broadband -0.44 in_mind -0.44
walked -0.44 those_who -0.44 request -0.44 shooting -0.44 sunday_, -0.45 rounds -0.45 herald -0.45
was_going -0.45 looks -0.45 not_your -0.45 stage_whisper -0.45 they_look -0.45 up_the -0.45 last_turn -0.45
:_sorry -0.45 ,_after -0.45 turns_ago -0.45 two_turns -0.45 this_thread -0.45 pushes -0.45 bees -0.45
scarf -0.45 scene -0.45 round_to -0.45 less -0.45 group_of -0.45 hums -0.45 this_year -0.45 film -0.45
the_horse -0.45 after_the -0.45 a_brilliant -0.45 whole_table -0.46 and_get -0.46 week -0.46 the_lever -0.46
anything_from -0.46 3rd -0.46 the_3rd -0.46 else_is -0.46 heist -0.46 START_out -0.46 notice -0.46 joke -0.46
why_nobody -0.46 pump -0.46 for_this -0.46 last_post -0.46 surprise -0.46 greenhouse -0.46
the_greenhouse -0.46 everyone_: -0.46 just_the -0.46 entered -0.46 you_entered -0.46 not_follow -0.46
have -0.46 drawer -0.46 will_not -0.46 out_in -0.46 above_the -0.46 strike -0.46 hanging_upside -0.46
OWN_follow -0.46 use_what -0.46 what_their -0.46 between_the -0.46 START_am -0.46 find_a -0.47
deadline_, -0.47 per_round -0.47 let_keep -0.47 i_moving -0.47 ,_two -0.47 portcullis -0.47
the_portcullis -0.47 the_clocks -0.47 now_my -0.47 on_you -0.47 OTHER_telling -0.47 truth_there -0.47
:_what -0.47 spot -0.47 near_the -0.47 START_lovely -0.47 i_both -0.47 gorgeous -0.47 it_all -0.47
moving_house -0.47 got_half -0.47 others_only -0.47 repost_that -0.47 u_repost -0.47 i_will -0.47
please_if -0.48 spoilers_please -0.48 START_apologies -0.48 congratulations_, -0.48 OWN_saves -0.48
character_: -0.48 OTHER_want -0.48 private_moment -0.48 tactfully -0.48 tactfully_go -0.48
will_tactfully -0.48 :_not -0.48 for_three -0.48 START_thanks -0.48 the_key -0.48 month -0.48
your_records -0.48 her_head -0.48 ,_at -0.48 am_i -0.48 more -0.48 ,_though -0.48 the_car -0.48 written -0.48
camera -0.48 is_all -0.48 he_was -0.48 rain -0.48 moves -0.48 got_here -0.48 that_0 -0.48 enough_to -0.48
START_says -0.48 of_town -0.48 this_weekend -0.48 anyone_may -0.48 rest_in -0.48 is_so -0.48 ball -0.48
OTHER_two -0.49 ,_mainly -0.49 the_bus -0.49 others_can -0.49 tied -0.49 question_to -0.49 note_to -0.49
hopeful -0.49 remember -0.49 only_one -0.49 cross -0.49 tight -0.49 there_? -0.49 as_i -0.49 found -0.49
past_the -0.49 OTHER_speech -0.49 no_secrets -0.49 secrets_from -0.49 hanging -0.49 correction -0.49
correction_, -0.49 opinion -0.49 sword_, -0.49 kit -0.49 anyone_can -0.49 dragon -0.49 teeth -0.49
meant_just -0.49 house -0.50 her_face -0.50 rest -0.50 the_court -0.50 OTHER_has -0.50 high -0.50
left_tunnel -0.50 comes_down -0.50 seen -0.50 happy_birthday -0.50 know_about -0.50 ,_but -0.50 typo -0.50
your_move -0.50 points -0.50 cliffhanger -0.50 mainly -0.50 drops -0.50 ,_only -0.50 the_shopping -0.50
mind_, -0.50 want_a -0.50 i_pull -0.50 range -0.50 hard -0.50 ,_since -0.50 OWN_( -0.50 with_her -0.50
START_alone -0.50 sunday -0.50 asked -0.51 let_OTHER -0.51 speak_to -0.51 when_they -0.51 may -0.51
apologies_to -0.51 agree -0.51 drinks -0.51 bow -0.51 here_on -0.51 OTHER_to -0.51 seems -0.51 lanterns -0.51
on_to -0.51 0_on -0.51 went_on -0.51 0_) -0.51 a_rope -0.51 kept_waiting -0.51 not_kill -0.51 join -0.51
and -0.51 reloads -0.51 nod -0.51 group_and -0.51 START_thx -0.52 thx -0.52 (_REFEREE -0.52 the_deadline -0.52
turn_round -0.52 lot_of -0.52 character_chat -0.52 near -0.52 her_name -0.52 name_first -0.52 put_her -0.52
simply_put -0.52 START_it -0.52 ,_and -0.52 table_: -0.52 long -0.52 thank -0.52 thank_you -0.52 ogre -0.52
secrets -0.52 belt -0.52 hits -0.52 answer -0.52 whole_group -0.52 to_a -0.52 cheering -0.52 coughs -0.52
saying_this -0.52 looking -0.53 this_chapter -0.53 permitting -0.53 information_is -0.53 magistrate -0.53
the_magistrate -0.53 :_0 -0.53 leaves_just -0.53 the_admiral -0.53 REFEREE_second -0.53 door_already -0.53
second_paragraph -0.53 see_REFEREE -0.53 this_way -0.53 tall -0.53 a_secret -0.53 but_OTHER -0.53
admiral -0.53 runs -0.53 until_it -0.53 party_is -0.53 to_hit -0.53 for_those -0.53 0_to -0.53 as_well -0.53
shield -0.53 the_form -0.53 is_no -0.54 a -0.54 bit_about -0.54 new -0.54 man_with -0.54 throws -0.54
ledge -0.54 the_ledge -0.54 luck -0.54 only_a -0.54 assumed -0.54 gets_one -0.54 me_you -0.54
kept_secret -0.54 worst_kept -0.54 the_top -0.54 holds -0.54 know_if -0.54 hits_, -0.54 clocks -0.54
does -0.54 my -0.54 slowed -0.55 not_sell -0.55 view -0.55 be_OTHER -0.55 slides -0.55 just_checking -0.55
where -0.55 just_have -0.55 mail_is -0.55 what_was -0.55 taped -0.55 haul -0.55 river -0.55 place -0.55
in_alone -0.55 the_air -0.55 roll_for -0.55 xp -0.55 form -0.55 secret_passage -0.55 the_far -0.55 wave -0.55
assume -0.55 nothing_but -0.55 we_only -0.55 best -0.55 ,_all -0.55 REFEREE_info -0.56 :_stop -0.56
orders_, -0.56 i_just -0.56 meant_OWN -0.56 let_PLAYER -0.56 wrong -0.56 hangs -0.56 new_address -0.56
beside -0.56 nothing_confidential -0.56 how_many -0.56 four -0.56 nothing_else -0.56 camp -0.56 bouncing -0.56
still_bouncing -0.56 others_to -0.56 OTHER_letter -0.56 already_know -0.56 salutes -0.56 have_to -0.57
,_wait -0.57 the_kingdom -0.57 arrow -0.57 on_fire -0.57 was -0.57 tie -0.57 village -0.57 like_the -0.57
attached_, -0.57 is_attached -0.57 a_reminder -0.57 just_as -0.57 he_had -0.57 your_head -0.57 tells -0.57
once_, -0.57 dare -0.58 as_she -0.58 if_that -0.58 REFEREE_, -0.58 else_wants -0.58 posted_this -0.58
the_result -0.58 better -0.58 or -0.58 helmet -0.58 me_for -0.58 you_what -0.58 the_floor -0.58
,_leaving -0.58 know_this -0.58 OWN_orders -0.58 rude -0.58 being -0.58 which -0.58 to_tell -0.58
suddenly -0.58 will_hear -0.58 attached -0.59 ,_crew -0.59 questions -0.59 START_question -0.59 through -0.59
dock -0.59 while_the -0.59 within -0.59 tell_me -0.59 letter_i -0.59 saves -0.59 christmas -0.59
both_know -0.59 rescue -0.59 car -0.59 ,_with -0.59 not_just -0.59 on_holiday -0.59 radios -0.59
but_only -0.59 notes_this -0.60 please_roll -0.60 roll_before -0.60 rather_find -0.60 START_then -0.60
the_lot -0.60 horse -0.60 you_under -0.60 cake -0.60 this_plan -0.60 START_hats -0.60 thing_you -0.60
that_information -0.61 ladder -0.61 confirm -0.61 under_a -0.61 you_ever -0.61 this_week -0.61 ,_where -0.61
kestrel -0.61 subject_line -0.61 i_only -0.61 can_hear -0.61 keep_the -0.61 write_the -0.61 stand -0.61
bribe_goes -0.61 OWN_grumpy -0.61 clear_to -0.61 grumpy_with -0.61 not_grumpy -0.61 START_they -0.61
imperial -0.61 imperial_? -0.61 old_imperial -0.61 read_old -0.61 and_if -0.61 so_she -0.61 ,_having -0.61
keep_quiet -0.62 others_sleep -0.62 the_lower -0.62 , -0.62 eight -0.62 onto -0.62 group_as -0.62 and_a -0.62
all_the -0.62 that_he -0.62 OWN_, -0.62 ahead -0.62 sheet -0.62 the_job -0.62 hats -0.62 hats_off -0.62
where_we -0.62 five -0.63 because_i -0.63 START_over -0.63 the_wall -0.63 group_from -0.63 against_the -0.63
the_toll -0.63 think -0.63 me_say -0.63 welcome_back -0.63 this_month -0.63 but_she -0.63 what_your -0.63
records_, -0.63 toll -0.64 subject -0.64 noticed -0.64 says -0.64 your_pocket -0.64 watch_and -0.64
calmly -0.64 you_before -0.64 waves -0.64 (_i -0.64 tell_us -0.64 as_you -0.64 waiting_on -0.64 us -0.64
is_now -0.64 if_the -0.64 do_you -0.64 expired -0.64 mouth -0.64 no_objection -0.65 objection -0.65
objection_if -0.65 who -0.65 along_the -0.65 frost -0.65 you_without -0.65 count -0.65 friday -0.65
pulls -0.65 stage -0.65 OWN_: -0.65 START_this -0.65 bus -0.65 OTHER_read -0.65 START_three -0.65
please_pass -0.65 one_action -0.65 it_no -0.66 START_( -0.66 wounds -0.66 eating -0.66 parrot -0.66
not_that -0.66 that_this -0.66 holds_the -0.66 OWN_gets -0.66 table_for -0.66 back_to -0.66 baron -0.66
the_baron -0.66 to_move -0.66 for_anyone -0.66 chip_in -0.66 a_0 -0.66 you_for -0.66 fine -0.66 with -0.66
came -0.66 not_alone -0.67 court -0.67 pretend_not -0.67 not_have -0.67 only_when -0.67 an -0.67
from_you -0.67 weekend -0.67 their -0.67 that_the -0.67 elvish -0.67 need_a -0.67 but_he -0.67
sorry_REFEREE -0.67 campaign -0.67 this_time -0.67 the_dragon -0.67 had_not -0.68 next_week -0.68 fault -0.68
even -0.68 ,_he -0.68 want_you -0.68 :_it -0.68 toward -0.68 PLAYER_: -0.68 OWN_tells -0.68 loft -0.68
the_loft -0.68 fight -0.68 take_your -0.68 START_ooc -0.68 lever -0.68 employer -0.68 and_look -0.69
so_OWN -0.69 she_would -0.69 talking -0.69 with_REFEREE -0.69 secret_that -0.69 gentle -0.69
question_for -0.69 a_bit -0.69 message -0.69 the_mule -0.69 anyway -0.69 goat -0.69 map_is -0.69 map -0.69
i_simply -0.69 nag -0.69 nag_, -0.69 to_nag -0.69 OTHER_her -0.70 PLAYER_can -0.70 alone_on -0.70
did_you -0.70 sinks -0.70 dawn -0.70 REFEREE_? -0.70 carry -0.70 grey -0.70 and_the -0.70 most -0.70
i_say -0.71 the_chandelier -0.71 was_not -0.71 reminder -0.71 see_him -0.71 OWN_says -0.71 folder -0.71
to_cut -0.71 my_last -0.71 alike -0.71 alike_: -0.71 them_for -0.71 message_is -0.71 are_getting -0.71
falling -0.71 first -0.71 argue -0.72 is_there -0.72 getting -0.72 kingdom -0.72 she_is -0.72 you_try -0.72
try_not -0.72 worst -0.72 over -0.73 fool -0.73 like -0.73 :_that -0.73 REFEREE_and -0.73 is_out -0.73
back_in -0.73 out_the -0.73 in_a -0.73 tells_the -0.73 lower -0.73 nine -0.73 please_trim -0.73
before_your -0.74 dance -0.74 START_to -0.74 the_tiller -0.74 tiller -0.74 suits -0.74 city -0.74
the_desk -0.74 table_, -0.74 so_everyone -0.74 twice -0.75 had_been -0.75 chandelier -0.75 START_lol -0.75
holiday -0.75 troll -0.76 alone_in -0.76 is_not -0.76 hope -0.76 out_loud -0.76 only_thing -0.76
REFEREE_) -0.76 through_the -0.76 others_at -0.76 START_ps -0.77 weapon -0.77 feet -0.77 bad -0.77 plan -0.77
leave_the -0.77 attack_this -0.77 one_attack -0.77 the_lights -0.77 my_own -0.78 together -0.78
START_same -0.78 brilliant -0.78 the_best -0.78 add -0.78 soup -0.78 any -0.78 to_our -0.78 pull -0.78
let_me -0.78 not_told -0.78 wind -0.79 and_to -0.79 carries -0.79 this_) -0.79 on_her -0.79 hand -0.79
deadline -0.79 START_with -0.79 the_map -0.79 afraid -0.79 let_the -0.80 gives -0.80 OWN_not -0.80
initiative -0.80 hands_the -0.80 see_the -0.80 i_leave -0.80 dice_, -0.81 gone -0.81 rolls -0.82 ,_we -0.82
inspiration -0.82 any_of -0.82 did_not -0.82 bar -0.82 many -0.82 they_can -0.82 else_to -0.82 ooc -0.82
,_see -0.83 difficulty -0.83 tales -0.83 lay -0.83 posted_by -0.83 mind -0.83 be_clear -0.83 everybody -0.83
START_nothing -0.83 pins -0.83 ,_let -0.84 against -0.84 about_your -0.84 next_, -0.84 per -0.84
standing -0.84 someone_has -0.84 found_, -0.84 label -0.84 secret_in -0.84 attack -0.84 is_on -0.85 at_a -0.85
OWN_found -0.85 for_it -0.85 from_her -0.85 cold -0.85 apologies -0.85 to_it -0.86 then -0.86 monday -0.86
allow -0.86 since -0.86 START_no -0.86 ten -0.86 i_shall -0.86 your_turn -0.86 at_last -0.86 looked -0.86
do -0.87 getting_worse -0.87 with_a -0.87 damage -0.88 smoke -0.88 worry -0.88 ,_PLAYER -0.88 the_whole -0.88
she_had -0.88 very -0.88 or_is -0.89 OTHER_had -0.89 posted -0.89 arms -0.89 too_: -0.89 computer -0.89
only_got -0.89 would_not -0.89 worse -0.89 START_sorry -0.89 START_at -0.89 sorry -0.89 START_her -0.90
all_players -0.90 known -0.90 between_them -0.90 tell -0.90 before_the -0.91 but_not -0.91 not_one -0.91
i_no -0.91 without_a -0.91 who_not -0.91 lovely -0.91 well_, -0.91 maybe_other -0.92 try -0.92 grumpy -0.93
others_may -0.93 was_a -0.93 his -0.93 every -0.93 say_this -0.93 not_0 -0.93 breath -0.93 simply -0.93
not_think -0.93 touching -0.94 rule -0.94 i_away -0.94 there_nothing -0.94 table_and -0.95 up_, -0.95
enjoy -0.95 ,_i -0.96 for_secret -0.96 if_i -0.96 it_off -0.96 fair -0.96 either -0.96 thought -0.97
great -0.97 the_old -0.97 not_mind -0.97 part_of -0.97 so_that -0.98 again -0.98 row -0.98 wall -0.98
only_just -0.98 she_not -0.98 the_last -0.98 first_time -0.99 maybe -0.99 address -0.99 as_the -0.99
mule -1.00 congratulations -1.00 shout -1.00 that_they -1.00 whole -1.00 please_tell -1.01 not_you -1.01
breaks -1.01 turns -1.01 START_for -1.01 loud -1.01 START_there -1.02 can_see -1.02 whoever -1.02 boots -1.02
so_the -1.02 see_you -1.03 :_please -1.03 holes -1.03 idea -1.03 armour -1.03 so_i -1.03 months -1.03
,_REFEREE -1.03 did -1.03 works -1.03 not_posted -1.03 i_know -1.04 of_you -1.04 can_OTHER -1.05 it_is -1.05
REFEREE_: -1.05 am -1.06 the_entire -1.06 is_it -1.07 entire -1.07 thanks_for -1.07 START_my -1.07 of_us -1.07
OWN_and -1.07 once -1.07 year -1.07 PLAYER_has -1.07 alone_with -1.08 or_the -1.08 :_do -1.08 ,_OWN -1.09
START_nobody -1.09 feel_free -1.09 free_to -1.09 i_can -1.09 REFEREE_approved -1.09 approved -1.09 free -1.09
time -1.10 drag -1.10 some -1.10 phone -1.10 across -1.10 clear -1.10 post -1.10 down -1.11 call -1.12
thursday -1.12 wait_for -1.12 doors -1.13 i_think -1.13 REFEREE_is -1.13 said -1.14 if_not -1.14 lights -1.14
START_note -1.14 START_OTHER -1.15 down_, -1.15 lifts -1.16 rules -1.16 who_has -1.16 open -1.17 (_( -1.18
REFEREE_has -1.18 that_leaves -1.18 by -1.18 off_and -1.18 will_be -1.20 ,_you -1.20 ,_it -1.20
REFEREE_note -1.20 chapter -1.21 lot -1.21 happy -1.22 have_not -1.22 goes_for -1.23 this_turn -1.24 0 -1.25
START_REFEREE -1.28 is_still -1.29 of_character -1.30 decide -1.30 START_we -1.30 everyone -1.30 its -1.30
just_a -1.30 the_secret -1.31 others_what -1.31 START_PLAYER -1.32 how -1.32 years -1.32 ,_or -1.34
has_eyes -1.34 START_your -1.36 not_a -1.37 read_the -1.37 short -1.38 START_he -1.38 dice -1.38 :_no -1.39
,_who -1.43 ? -1.44 over_to -1.44 this_round -1.45 not_only -1.45 welcome -1.45 thanks -1.46 no_need -1.47
the_only -1.47 each -1.48 roll -1.49 we -1.50 all -1.51 TITLE_: -1.53 wait -1.53 same -1.55 no_secret -1.55
both -1.56 too -1.59 enough -1.60 anything -1.67 still -1.68 somebody -1.73 use -1.74 had -1.75 note_: -1.81
START_only -1.92 START_i -2.03 START_she -2.09 in_this -2.24 START_you -2.24 ooc_: -2.27 START_the -2.58
START_OWN -3.28 BASE -4.15
"""
