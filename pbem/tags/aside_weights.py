"""The weights of aside_scores.py. `python -m tests.bench.asides` writes this file."""

WEIGHTS = """
REFEREE 3.17 not_for 3.17 this 2.66 players 2.62 privately 2.60 START_secret 2.45 OTHER_only 2.43
private_to 2.41 REFEREE_only 2.38 TITLE 2.32 PLAYER 2.31 just_for 2.26 paragraph 2.17 and_me 2.12 version 2.07
:_she 2.05 PLAYER_only 2.05 only_, 1.92 on_this 1.89 u 1.88 others_not 1.87 about_this 1.86 whisper 1.85
only 1.84 :_the 1.84 confidential 1.79 remove 1.77 following 1.76 actually 1.76 table_not 1.75 lines 1.73
START_off 1.72 TITLE_to 1.72 player 1.69 ,_on 1.69 knowing 1.68 nobody_else 1.67 look_away 1.67 you_alone 1.66
secretly 1.64 ,_here 1.64 bribe 1.64 confidence 1.63 ,_privately 1.62 not_share 1.62 only_you 1.62 true 1.62
eyes 1.62 follows 1.59 word 1.59 w 1.59 in_confidence 1.58 got_a 1.56 delete 1.56 not 1.56 (_private 1.56
really 1.56 START_w 1.55 confidence_, 1.55 the_real 1.54 no_peeking 1.54 peeking 1.54 it_the 1.53
(_secret 1.53 real 1.52 withhold 1.52 pls 1.52 report 1.52 invisible 1.50 OWN_has 1.50 other_two 1.50
before 1.49 OWN 1.49 to_you 1.48 telling 1.48 one_else 1.47 the_quiet 1.47 hidden 1.47 just_you 1.46 copy 1.46
t 1.44 privately_, 1.43 please 1.43 off_the 1.43 not_let 1.43 : 1.42 let_them 1.42 no_one 1.42 you_the 1.41
the_group 1.40 between_us 1.39 withhold_from 1.38 only_) 1.38 the_table 1.37 is_a 1.37 START_withhold 1.37
the_following 1.37 just_between 1.36 unshared 1.36 i_telling 1.36 get_a 1.36 portion 1.35 obviously 1.35
- 1.35 table_gets 1.34 is_your 1.34 START_top 1.33 i_want 1.32 whisper_to 1.32 envelope 1.31 i_like 1.31
diary 1.31 secret 1.30 me_and 1.30 private 1.29 at_all 1.29 the_screen 1.29 strictly 1.29 you_and 1.28
reading 1.28 psst 1.28 personal 1.28 fake 1.27 is_an 1.27 worked 1.27 START_mods 1.27 mods 1.27
hidden_from 1.26 OTHER_player 1.25 appear 1.24 can_you 1.24 tell_them 1.23 ?_OWN 1.22 is_for 1.22
OTHER_or 1.22 sidebar 1.21 START_ok 1.21 she_got 1.21 face_down 1.20 clue 1.20 false 1.20 START_strictly 1.20
story 1.20 REFEREE_whisper 1.19 the_rest 1.19 on_purpose 1.18 purpose 1.18 and_not 1.18 START_keep 1.18
:_my 1.17 assassin 1.17 folded 1.17 others 1.17 that_last 1.16 not_relay 1.16 btw 1.16 envelope_hands 1.15
hands_off 1.15 little 1.15 to_one 1.15 like_to 1.14 between_ourselves 1.14 ourselves_, 1.14 the_seal 1.14
OWN_drugs 1.14 drugs 1.14 drugs_the 1.14 sister 1.14 a_second 1.14 keep_that 1.14 alone_: 1.13 screen_: 1.13
a_twist 1.13 restricted 1.13 is_to 1.12 relay 1.12 do_not 1.12 happens 1.12 it_was 1.12 START_can 1.12
OTHER 1.12 not_to 1.12 has_the 1.12 the_players 1.11 no_further 1.11 alone 1.11 is_in 1.11 first_half 1.11
,_nobody 1.11 START_pm 1.10 pm 1.10 PLAYER_or 1.10 off_, 1.10 for_you 1.09 on_OTHER 1.09 or_OTHER 1.09
this_not 1.09 theirs 1.09 not_show 1.09 or_PLAYER 1.09 top_secret 1.08 START_pls 1.08 START_psst 1.08
about_a 1.08 and_you 1.08 publish 1.07 behind_the 1.07 up_: 1.07 START_sealed 1.07 knife 1.07 the_shared 1.07
redact 1.06 everyone_but 1.06 own_, 1.06 to_sell 1.06 lifeboat 1.06 the_lifeboat 1.06 mum 1.06
for_REFEREE 1.06 one_, 1.05 this_the 1.05 priv 1.05 and_OTHER 1.05 fresh 1.05 find_out 1.05 the_one 1.05
and_leave 1.05 folded_note 1.05 one_to 1.04 other 1.04 ( 1.04 is_OWN 1.04 START_confidentially 1.04
confidentially 1.04 confidentially_, 1.04 broadcast 1.04 restricted_to 1.04 your_ears 1.03 sidebar_, 1.03
seal 1.03 ,_secretly 1.03 be_the 1.03 START_would 1.03 stays 1.03 seeing 1.02 business 1.02 out_of 1.02
only_: 1.02 scroll 1.02 fact 1.01 postscript 1.01 but 1.01 wonder 1.01 them 1.01 us_, 1.01 asleep 1.00
?_they 1.00 meant_for 1.00 section 1.00 further 1.00 without 1.00 the_public 1.00 second 1.00 to_know 1.00
changed 1.00 yours 0.99 START_one 0.99 read_on 0.99 secretly_: 0.99 round_up 0.99 can_we 0.99 ,_by 0.98
entre 0.98 entre_nous 0.98 nous 0.98 nous_, 0.98 START_under 0.98 detonator 0.98 the_detonator 0.98 pay 0.98
classified_, 0.98 this_paragraph 0.97 for_OTHER 0.97 leave 0.97 slipped 0.97 it_says 0.97 can_i 0.97
publish_the 0.97 the_bribe 0.97 note_passed 0.97 the_question 0.97 )_) 0.97 secret_) 0.96 broadcast_it 0.96
not_broadcast 0.96 that_way 0.96 the_diary 0.96 OWN_takes 0.96 word_the 0.95 omit 0.95 where_i 0.95
the_party 0.95 ooc_, 0.95 on_it 0.95 blank 0.95 to_PLAYER 0.94 not_put 0.94 PLAYER_alone 0.94 story_about 0.94
to_everyone 0.94 the_crown 0.94 ourselves 0.94 let_that 0.94 PLAYER_and 0.94 stop_here 0.93 q 0.93
,_should 0.93 )_if 0.93 that_was 0.93 one_who 0.93 the_round 0.93 account 0.93 you 0.93 players_not 0.93
going 0.92 know_, 0.92 but_the 0.92 bit 0.92 tooth 0.92 goes_no 0.92 snip 0.91 sentence 0.91 see_that 0.91
to_yourself 0.91 yourself 0.91 lying 0.91 START_classified 0.91 just_PLAYER 0.91 show 0.91 said_, 0.91 ok 0.91
OWN_slips 0.91 owes 0.91 guild 0.91 OTHER_private 0.91 others_turn 0.91 do_it 0.91 no_other 0.90 copies 0.90
code 0.90 trace 0.90 that_from 0.90 ,_while 0.90 working 0.90 be 0.90 perfectly_well 0.90 victim 0.90
sealed 0.89 psst_, 0.89 there_a 0.89 OWN_goes 0.89 not_hear 0.89 ,_TITLE 0.89 can_look 0.89 have_a 0.89
hush 0.89 clean_, 0.89 and_PLAYER 0.89 they_not 0.89 symbol 0.89 if_this 0.89 sabotaged 0.89 between 0.88
so_please 0.88 two_, 0.88 screen 0.88 offer 0.88 plague 0.88 her_the 0.88 main 0.88 above 0.88 next_port 0.88
strictly_for 0.87 START_end 0.87 these 0.87 bought 0.87 i_keeping 0.87 all_right 0.87 :_OWN 0.87 part 0.87
you_a 0.87 first_and 0.87 know_nothing 0.87 eyes_alone 0.86 w_OTHER 0.86 working_for 0.86 you_send 0.86
i_going 0.86 everything_after 0.86 two_of 0.86 private_section 0.86 least 0.86 curse 0.86 quiet_, 0.86
failed 0.86 chop 0.85 bottom 0.85 thing_, 0.85 act 0.85 told_that 0.85 sotto 0.85 sotto_voce 0.85 voce 0.85
whispered 0.85 START_spoilers 0.85 guide 0.85 the_guide 0.85 ,_under 0.85 the_innkeeper 0.84 the_plague 0.84
and_only 0.84 this_before 0.84 this_from 0.84 say_nothing 0.84 isnt 0.84 quietly_, 0.84 make_sure 0.84
would_you 0.84 in_your 0.84 OTHER_eyes 0.84 amulet 0.84 her_boot 0.83 avert 0.83 a_note 0.83 ,_no 0.83
public 0.83 something 0.83 OTHER_OTHER 0.83 circulate 0.83 not_circulate 0.83 get_this 0.83 break_the 0.83
gets 0.83 else 0.83 keep_schtum 0.83 schtum 0.83 in_her 0.83 slept 0.83 eyes_, 0.82 appears_in 0.82
a_knife 0.82 memorises 0.82 memorises_the 0.82 reserved 0.82 i_ask 0.82 write_up 0.82 end 0.82 been_told 0.82
the_vial 0.82 vial 0.82 holy 0.82 esteemed 0.82 START_do 0.81 that_out 0.81 private_question 0.81 quietly 0.81
that_before 0.81 the_curse 0.81 OTHER_alone 0.81 to_them 0.81 that_for 0.81 back_channel 0.81 crown 0.81
left_out 0.81 this_, 0.81 aside 0.80 is_PLAYER 0.80 im 0.80 mum_the 0.80 record 0.80 border 0.80
unlatched 0.80 how_long 0.80 players_, 0.80 you_found 0.80 may_not 0.80 quick 0.80 omit_from 0.80
need_for 0.80 the_main 0.80 PLAYER_private 0.80 planning 0.79 the_digest 0.79 plan_to 0.79 i_left 0.79
tonight 0.79 START_secretly 0.79 leaving 0.79 digest 0.79 keep_it 0.79 are_to 0.79 way_, 0.79 shh 0.79
the_stranger 0.79 to_myself 0.79 want_OTHER 0.79 OWN_owes 0.79 your_old 0.79 let_on 0.79 word_in 0.79
it_left 0.79 once_they 0.78 they_asleep 0.78 neck 0.78 ,_0 0.78 pm_for 0.78 whispering 0.78 i_letting 0.78
a_ticket 0.78 ticket_to 0.78 neither 0.78 notes_, 0.78 moment 0.78 secretly_, 0.78 START_msg 0.78 by_the 0.78
,_for 0.78 what_i 0.78 sharing 0.78 START_back 0.78 ignorance 0.78 START_here 0.78 it_and 0.78
START_passing 0.78 the_dog 0.78 turned 0.78 it_from 0.77 shall_we 0.77 been 0.77 last_two 0.77 signature 0.77
START_visibility 0.77 visibility 0.77 visibility_: 0.77 she_has 0.77 OWN_to 0.77 before_forwarding 0.77
forwarding 0.77 i_whispering 0.77 passing 0.77 my_turn 0.77 not_the 0.77 to_stay 0.77 OTHER_does 0.77
word_to 0.77 cover_story 0.76 keeping_the 0.76 general 0.76 had_changed 0.76 forgery 0.76 ours 0.76
person 0.76 sealed_orders 0.76 something_the 0.76 PLAYER_not 0.76 ,_in 0.76 everyone_except 0.76 others_a 0.76
the_TITLE 0.75 of_OTHER 0.75 blood 0.75 soul 0.75 learn 0.75 except 0.75 them_knowing 0.75 slid_across 0.75
read 0.75 here_what 0.75 have_this 0.75 take_to 0.75 voce_, 0.75 from 0.75 have_you 0.75 PLAYER_in 0.75
found_nothing 0.75 letting_you 0.75 the_cell 0.75 treasure 0.75 kindly 0.75 minus 0.75 sneaky 0.75 sole 0.75
is 0.75 not_drink 0.75 werewolf 0.74 this_out 0.74 passed 0.74 private_: 0.74 appears 0.74 the_others 0.74
loop 0.74 can_OWN 0.74 strip 0.74 and_please 0.74 ok_, 0.74 what_happens 0.74 be_posted 0.74 the_speech 0.74
this_line 0.74 paying 0.74 a_duplicate 0.74 PLAYER_the 0.74 except_PLAYER 0.74 but_your 0.74 means_to 0.74
and_have 0.74 last_three 0.73 gets_to 0.73 and_no 0.73 something_i 0.73 feel_the 0.73 note_, 0.73
and_nobody 0.73 talk 0.73 dead 0.73 the_scroll 0.73 rose_, 0.73 the_rose 0.73 player_only 0.73 oath 0.73
brother 0.73 REFEREE_notes 0.72 the_window 0.72 almonds 0.72 START_restricted 0.72 act_surprised 0.72
you_had 0.72 sleep_? 0.72 exclusive 0.72 them_up 0.72 REFEREE_- 0.72 hear_of 0.72 slid 0.71 no 0.71
OWN_have 0.71 we_were 0.71 secret_for 0.71 START_confidential 0.71 inbox 0.71 i_told 0.71 let 0.71
stranger 0.71 REFEREE_the 0.71 off 0.71 affair 0.71 alive 0.71 patron 0.71 not_read 0.71 OWN_memorises 0.71
it_hit 0.71 may_read 0.70 enemy 0.70 group_copy 0.70 :_OTHER 0.70 self 0.70 OWN_was 0.70 ,_delete 0.70
it_come 0.70 START_sotto 0.70 the_voice 0.70 that_to 0.70 on_him 0.70 after_reading 0.70 )_your 0.70
locker 0.70 sentences 0.70 START_just 0.70 read_this 0.70 taking 0.70 catching 0.70 OTHER_( 0.70
hide_from 0.70 look_again 0.70 cell 0.70 dog 0.70 posting 0.70 myself 0.70 please_: 0.69 and_leaving 0.69
met 0.69 i_break 0.69 OWN_real 0.69 window 0.69 but_OWN 0.69 private_OTHER 0.69 invited 0.69 bribes 0.69
us_two 0.69 i_swap 0.69 two 0.69 who_know 0.69 hold_this 0.69 clearance 0.69 coordinates 0.69 the_version 0.68
innkeeper 0.68 leave_that 0.68 take_the 0.68 delete_after 0.68 dagger 0.68 the_ship 0.68 and_i 0.68
a_surprise 0.68 ritual 0.68 the_ritual 0.68 appear_in 0.68 still_has 0.68 skip 0.68 START_hide 0.68
wound_is 0.68 REFEREE_eyes 0.68 audience 0.68 cuffs 0.68 ears_only 0.68 to_TITLE 0.68 under 0.68 your 0.67
when_you 0.67 you_to 0.67 TITLE_only 0.67 were_in 0.67 signals 0.67 and_just 0.67 unless_you 0.67 guys 0.67
is_OTHER 0.67 the_coordinates 0.67 REFEREE_clearance 0.67 you_in 0.67 here_the 0.67 be_read 0.67
commanders 0.67 ur 0.67 second_half 0.67 concerned 0.66 must_not 0.66 rather_than 0.66 just_us 0.66
her_will 0.66 on_thinking 0.66 are_you 0.66 trust 0.66 (_hidden 0.66 play_it 0.66 charmed 0.66 this_back 0.66
control 0.66 traitor 0.66 are_saying 0.66 goblins_are 0.66 btwn 0.66 btwn_us 0.66 just_btwn 0.66
for_TITLE 0.66 duplicate 0.66 set_the 0.66 not_pass 0.66 yourself_, 0.66 shown 0.66 back_of 0.65 killer 0.65
night 0.65 in_private 0.65 party_: 0.65 a_word 0.65 OTHER_signature 0.65 it_OWN 0.65 character_is 0.65
OWN_signals 0.65 off_before 0.65 has_started 0.65 catch_on 0.65 can_hide 0.65 stopped 0.65 skimming 0.65
START_TITLE 0.65 distribution 0.65 business_, 0.65 made 0.65 record_and 0.64 from_players 0.64
PLAYER_eyes 0.64 between_me 0.64 REFEREE_to 0.64 quick_one 0.64 opened 0.64 of_earshot 0.64 in_brackets 0.64
crowns 0.64 hag 0.64 the_hag 0.64 keycard 0.64 surprised_when 0.64 OTHER_back 0.64 lie_, 0.64 slipping 0.64
he_lying 0.64 START_remove 0.64 ambush 0.64 the_lines 0.64 hide_it 0.64 bid 0.64 get 0.64 part_where 0.64
this_bit 0.64 see_me 0.64 and_that 0.63 which_i 0.63 lying_about 0.63 for_publication 0.63 publication 0.63
the_chest 0.63 the_killer 0.63 others_the 0.63 this_goes 0.63 asks_, 0.63 a_lie 0.63 it_comes 0.63
truth_, 0.63 fail 0.63 ,_be 0.63 please_skip 0.63 brackets_is 0.63 out_with 0.63 understand_every 0.63
a_way 0.63 could_OWN 0.63 the_vault 0.63 boot 0.63 next_bit 0.63 this_OWN 0.63 from_what 0.63 an_assassin 0.63
hush_, 0.63 magic 0.62 gatepost_, 0.62 nobody_but 0.62 are_concerned 0.62 dear_REFEREE 0.62 let_it 0.62
not_catch 0.62 you_could 0.62 heir 0.62 START_taking 0.62 the_company 0.62 east 0.62 this_part 0.62
with_it 0.62 staged 0.62 other_players 0.62 fence 0.62 OWN_means 0.62 not_actually 0.61 with_you 0.61
actual 0.61 should_have 0.61 (_whisper 0.61 backs 0.61 to_control 0.61 signals_the 0.61 hush_hush 0.61
off_OTHER 0.61 sergeant 0.61 see_, 0.61 ship 0.61 turned_? 0.61 started 0.61 OTHER_are 0.61 was_staged 0.61
kitchen_for 0.61 the_wine 0.61 a_sec 0.61 sec 0.61 would_it 0.61 not_like 0.61 private_, 0.61 preceding 0.61
the_preceding 0.61 channel 0.61 only_for 0.61 backchannel 0.61 orders_: 0.61 goes_off 0.61 flask 0.61
help_me 0.60 of_it 0.60 group_email 0.60 of_what 0.60 need 0.60 gatepost 0.60 the_gatepost 0.60
they_should 0.60 copper 0.60 getaway_driver 0.60 want_the 0.60 give_the 0.60 :_there 0.60 votes 0.60
signal_for 0.60 alliance 0.60 tower 0.60 staff 0.60 on_, 0.60 the_treasure 0.60 START_trim 0.60 spell_not 0.60
,_she 0.60 the_above 0.60 they 0.60 stays_between 0.60 for_now 0.60 OTHER_last 0.60 my_post 0.60 shot 0.60
one_side 0.60 REFEREE_just 0.60 probably 0.60 not_forward 0.60 lucky 0.59 this_for 0.59 OTHER_the 0.59
mind_you 0.59 the_cook 0.59 dark 0.59 and_REFEREE 0.59 opponents 0.59 magic_axe 0.59 reserved_to 0.59
chalk 0.59 vials 0.59 get_it 0.59 delete_before 0.59 table_) 0.59 bobs 0.59 OTHER_would 0.59 cut 0.59
she_really 0.59 mentioning 0.59 mentioning_it 0.59 not_mentioning 0.59 ring 0.59 ,_off 0.59 secret_from 0.59
i_talk 0.59 please_treat 0.59 combination 0.59 who_gets 0.59 btw_REFEREE 0.59 ,_ta 0.59 ta 0.59 myself_, 0.59
friends 0.59 START_backchannel 0.59 knowing_, 0.59 mind_them 0.59 you_knowing 0.59 the_loop 0.58
others_think 0.58 the_thing 0.58 OWN_leaves 0.58 lie 0.58 not_in 0.58 and_will 0.58 a_chalk 0.58
has_already 0.58 the_corpse 0.58 get_at 0.58 the_game 0.58 what_follows 0.58 treat 0.58 invisible_to 0.58
sold 0.58 START_slipping 0.58 bullet 0.58 passed_face 0.58 know_that 0.57 own 0.57 my_real 0.57
the_traitor 0.57 msg 0.57 price 0.57 not_send 0.57 love_, 0.57 end_of 0.57 OTHER_should 0.57 i_already 0.57
scuttle 0.57 to_scuttle 0.57 pls_not 0.57 purse 0.57 twins_, 0.57 START_cut 0.57 so_do 0.57 has_stopped 0.57
are_reading 0.57 OTHER_? 0.57 separate_cover 0.57 under_separate 0.57 twig 0.56 START_hidden 0.56 room_) 0.56
reading_here 0.56 coins 0.56 wanna 0.56 click 0.56 be_kept 0.56 sending 0.56 not_trouble 0.56 came_back 0.56
the_next 0.56 true_name 0.56 healing 0.56 okay_? 0.56 let_you 0.56 it_you 0.56 may_tell 0.56 kept 0.56
peeking_PLAYER 0.56 debt 0.56 repeated 0.56 i_planning 0.56 copy_only 0.56 the_castle 0.56 would 0.56
stable 0.56 the_stable 0.56 unbeknownst 0.56 unbeknownst_to 0.56 OTHER_locker 0.56 have_had 0.55
anonymous 0.55 carefully 0.55 a_live 0.55 trusting 0.55 the_money 0.55 the_heir 0.55 one_: 0.55 on_: 0.55
i_follow 0.55 treat_the 0.55 side 0.55 OTHER_diary 0.55 peeking_, 0.55 busy_with 0.55 fact_that 0.55
rather 0.55 sold_her 0.55 fixed 0.55 strength 0.55 it_first 0.55 over_, 0.55 is_reserved 0.55 peek 0.55
OWN_keeps 0.55 the_assassin 0.55 contract 0.55 glass 0.55 least_of 0.55 boat_waiting 0.55 out_: 0.55
secret_move 0.55 OTHER_your 0.55 REFEREE_i 0.55 lifeboat_has 0.54 abbot_pours 0.54 drink_anything 0.54
else_, 0.54 withheld 0.54 withheld_from 0.54 no_telling 0.54 the_fact 0.54 ends 0.54 OWN_votes 0.54
that_bit 0.54 party_) 0.54 the_kid 0.54 the_postscript 0.54 this_off 0.54 miss_it 0.54 served 0.54
not_mention 0.54 others_get 0.54 i_sooner 0.54 sooner_the 0.54 OWN_wants 0.54 embargoed 0.54 you_go 0.54
an_ordinary 0.54 PLAYER_he 0.54 say_OWN 0.54 envoy 0.54 pass_that 0.54 kid 0.54 girth 0.53 stop_reading 0.53
betray 0.53 you_mail 0.53 ones 0.53 off_list 0.53 i_go 0.53 i_leaving 0.53 whole_crew 0.53 it_: 0.53
think_it 0.53 ledger 0.53 false_bottom 0.53 swap_the 0.53 moon 0.53 back_here 0.53 my_character 0.53
bank_is 0.53 exactly_why 0.53 feign 0.53 feign_ignorance 0.53 ignorance_with 0.53 is_closed 0.53
know_exactly 0.53 others_you 0.53 to_feign 0.53 to_self 0.53 scan 0.53 antidote_all 0.53 them_: 0.53
started_the 0.53 kept_back 0.53 confidential_, 0.53 one_person 0.53 START_need 0.53 before_posting 0.53
voss 0.53 planning_to 0.53 )_i 0.53 the_combination 0.53 there_are 0.53 saving 0.52 reveal 0.52
mention_to 0.52 i_trusting 0.52 trusting_you 0.52 fellow 0.52 fellow_players 0.52 the_silver 0.52
with_mud 0.52 i_could 0.52 privately_: 0.52 ordinary_axe 0.52 lock_was 0.52 this_until 0.52 letter 0.52
i_fed 0.52 shared 0.52 stayed 0.52 loop_here 0.52 before_they 0.52 down_low 0.52 the_down 0.52 is_lying 0.52
terrified_of 0.52 on_ur 0.52 means_run 0.52 anything_the 0.52 it_REFEREE 0.52 aside_for 0.52 pregnant 0.52
owes_the 0.52 rob 0.52 yours_alone 0.52 boss 0.52 START_privately 0.51 met_the 0.51 you_met 0.51
private_note 0.51 her_sleep 0.51 midnight_and 0.51 START_0 0.51 old 0.51 notices 0.51 cut_here 0.51
am_sending 0.51 PLAYER_to 0.51 that_yet 0.51 going_to 0.51 the_code 0.51 mud_on 0.51 familiar 0.51 twins 0.51
guard_it 0.51 so_guard 0.51 PLAYER_your 0.51 plans_to 0.51 will_pay 0.51 needs_to 0.51 avert_your 0.51
keeps_one 0.51 ,_quietly 0.51 murderer 0.51 the_murderer 0.51 how_much 0.51 public_orders 0.51 ,_dear 0.51
recognises_the 0.51 you_came 0.51 closed 0.51 say_in 0.51 swap 0.50 talk_to 0.50 14th 0.50 the_14th 0.50
fund 0.50 party_fund 0.50 START_invisible 0.50 here_your 0.50 for_nobody 0.50 TITLE_is 0.50 assume_you 0.50
read_aloud 0.50 pray 0.50 mother 0.50 drugged 0.50 is_drugged 0.50 wine_is 0.50 drawn_the 0.50 thief 0.50
sooner 0.50 the_well 0.50 break 0.50 his_sleep 0.50 solely 0.50 ,_mum 0.50 OTHER_feels 0.50 feels_a 0.50
keep_one 0.50 not_reach 0.50 here 0.50 except_OTHER 0.50 recognises 0.50 going_behind 0.50 witch 0.50
file 0.50 antidote 0.50 to_speak 0.50 told 0.50 dose 0.50 reading_about 0.49 instead 0.49 START_before 0.49
sending_to 0.49 whole_time 0.49 archer_on 0.49 PLAYER_know 0.49 the_witch 0.49 low_, 0.49 cardinal 0.49
the_cardinal 0.49 ?_she 0.49 ,_read 0.49 the_envoy 0.49 not_find 0.49 prophecy 0.49 the_prophecy 0.49
tomb 0.49 the_dark 0.49 guilty 0.49 up_? 0.49 talks 0.49 it_went 0.49 group_OWN 0.49 the_gold 0.49
letting 0.49 so_: 0.49 OTHER_) 0.49 alone_, 0.49 favour 0.48 my_esteemed 0.48 know_who 0.48 little_secret 0.48
prefer 0.48 that_potion 0.48 thinking 0.48 other_reader 0.48 grab_the 0.48 ,_cut 0.48 for_bobs 0.48
REFEREE_OWN 0.48 unseen_by 0.48 kept_a 0.48 slips 0.48 top 0.48 out_after 0.48 leave_it 0.48 from_party 0.48
we_are 0.48 treasure_was 0.48 was_moved 0.48 something_without 0.48 keeps_the 0.48 :_read 0.48 away_lol 0.48
sails 0.48 the_egg 0.48 as_he 0.48 secret_message 0.48 should_read 0.48 and_out 0.47 it_, 0.47 unlocked 0.47
name_at 0.47 ,_private 0.47 ,_my 0.47 reach 0.47 normal 0.47 to_leave 0.47 remainder 0.47 the_remainder 0.47
for_our 0.47 your_patron 0.47 if_anyone 0.47 awake_the 0.47 OTHER_, 0.47 going_out 0.47 lining 0.47
back_and 0.47 ,_unbeknownst 0.47 only_REFEREE 0.47 info_) 0.47 follows_is 0.47 this_going 0.47 work_on 0.47
was_one 0.47 in_fact 0.47 and_we 0.47 we_used 0.47 cairo 0.47 START_omit 0.47 so_it 0.47 flank_is 0.47
left_flank 0.47 whispering_here 0.47 forward 0.47 a_forgery 0.47 backs_, 0.47 others_backs 0.47 head_for 0.47
unseen 0.46 knowing_that 0.46 one_? 0.46 START_whisper 0.46 PLAYER_would 0.46 know_: 0.46 believe 0.46
we_leave 0.46 forgotten 0.46 (_privately 0.46 in_his 0.46 invisible_stalker 0.46 stalker 0.46
the_invisible 0.46 air_enough 0.46 only_air 0.46 or_you 0.46 this_stays 0.46 tip 0.46 gave_OTHER 0.46
gets_this 0.46 for_general 0.46 take_my 0.46 by_morning 0.46 read_it 0.46 rather_the 0.46 slipping_you 0.46
my_public 0.46 i_prefer 0.46 next 0.46 destroyed 0.46 bleeding_under 0.46 table_thinks 0.46 thinks_that 0.46
you_bleeding 0.46 turn_report 0.45 all_at 0.45 intelligence 0.45 OWN_recognises 0.45 must 0.45 OTHER_as 0.45
cut_from 0.45 PLAYER_look 0.45 what_would 0.45 wine 0.45 to_both 0.45 public_version 0.45 private_) 0.45
entry 0.45 few 0.45 OWN_kept 0.45 the_enemy 0.45 ask 0.45 later 0.45 rigged 0.45 has_turned 0.45 OWN_left 0.45
sealed_envelope 0.45 move_, 0.45 doesnt 0.45 under_your 0.45 human 0.45 START_priv 0.45 spent 0.45
the_captain 0.45 slip 0.45 rose 0.45 has_a 0.45 before_quoting 0.44 quoting 0.44 then_delete 0.44 close 0.44
START_begin 0.44 question_, 0.44 let_see 0.44 you_mind 0.44 to_not 0.44 drugged_, 0.44 like_it 0.44
left_it 0.44 scarecrow_has 0.44 beggar 0.44 implant 0.44 classified 0.44 on_no 0.44 that_with 0.44
START_others 0.44 should_just 0.44 thirteen 0.44 our_little 0.44 captain 0.44 reply_to 0.44
without_anyone 0.44 START_what 0.44 wood 0.44 will_let 0.44 START_yo 0.44 yo 0.44 ,_go 0.44 as_an 0.44
posts_a 0.44 under_wraps 0.43 wraps 0.43 did_it 0.43 no_account 0.43 unofficially 0.43 unofficially_, 0.43
the_ambush 0.43 edit 0.43 the_ledger 0.43 duel 0.43 the_duel 0.43 OWN_who 0.43 cell_unlocked 0.43
unlocked_for 0.43 made_that 0.43 that_save 0.43 while_we 0.43 than_our 0.43 game_TITLE 0.43
START_intelligence 0.43 intelligence_report 0.43 unlatched_for 0.43 window_unlatched 0.43 steal 0.43
steal_the 0.43 about_her 0.43 in_town 0.43 fake_a 0.43 are_the 0.43 above_to 0.43 channel_to 0.43
fits_two 0.43 only_fits 0.43 OTHER_look 0.43 from_here 0.43 makes_two 0.43 please_take 0.43 as_PLAYER 0.43
dramatic 0.43 notes_rather 0.43 a_job 0.43 the_full 0.43 group_mail 0.43 a_few 0.43 alone_may 0.43 stops 0.43
your_dream 0.43 fourteen_going 0.43 had_thirteen 0.43 have_fourteen 0.43 stairs_had 0.43 steps_going 0.43
thirteen_steps 0.43 lead 0.43 all_along 0.43 spoilers 0.43 old_sergeant 0.42 egg 0.42 ordinary 0.42
skip_to 0.42 just_see 0.42 midwinter 0.42 about_it 0.42 before_you 0.42 show_anyone 0.42 deal 0.42
REFEREE_( 0.42 so_not 0.42 armour_, 0.42 the_ridge 0.42 report_, 0.42 keep_this 0.42 )_OWN 0.42 spare 0.42
goes 0.42 not_, 0.42 mud 0.42 the_room 0.42 fleet 0.42 them_the 0.42 OWN_the 0.42 the_armour 0.42 give 0.42
myself_: 0.42 but_yours 0.42 the_antidote 0.42 action_, 0.42 further_than 0.42 has 0.42 blabbing 0.42
blabbing_to 0.42 is_scales 0.42 no_blabbing 0.42 that_rash 0.42 it_his 0.42 birthday_turn 0.42
her_birthday 0.42 plan_a 0.42 we_plan 0.42 lurkers 0.42 table_is 0.42 two_men 0.42 not_going 0.42 fyi 0.41
fyi_REFEREE 0.41 captain_log 0.41 account_to 0.41 yet 0.41 out_for 0.41 already_married 0.41 not_sharing 0.41
hey_REFEREE 0.41 OWN_loosens 0.41 loosens_the 0.41 dl 0.41 the_dl 0.41 last_line 0.41 panic 0.41
the_telegram 0.41 START_oh 0.41 the_coffin 0.41 secret_note 0.41 is_pregnant 0.41 the_scarecrow 0.41
stuff 0.41 rest_not 0.41 fits 0.41 my_left 0.41 sentences_were 0.41 three_sentences 0.41 a_sting 0.41
his_neck 0.41 neck_( 0.41 sting 0.41 sting_on 0.41 w_REFEREE 0.41 madam_REFEREE 0.41 tipped_off 0.41
it_in 0.41 START_close 0.41 cant 0.41 aloud_, 0.41 away 0.41 meeting_the 0.41 full_moon 0.41 a_black 0.41
see 0.41 one_on 0.41 loosens 0.41 your_implant 0.41 away_rn 0.41 rn 0.41 the_letter 0.41 politely 0.41
bin_, 0.40 attention 0.40 enters 0.40 channel_, 0.40 at_three 0.40 carrying_? 0.40 potion_OTHER 0.40
START_bcc 0.40 bcc 0.40 married 0.40 telegram 0.40 ur_the 0.40 girth_on 0.40 the_girth 0.40 ,_old 0.40
players_too 0.40 sewn 0.40 mean 0.40 orders_for 0.40 quiet_word 0.40 checks_the 0.40 been_awake 0.40
under_the 0.40 cryo 0.40 my_lady 0.40 slips_the 0.40 tip_off 0.40 copy_0 0.40 from_group 0.40 second_, 0.40
the_story 0.40 confidential_- 0.40 stalling 0.40 two_ways 0.40 recognise 0.40 recognise_the 0.40
giving_the 0.40 i_rigged 0.40 rigged_the 0.40 right_one 0.40 dagger_in 0.40 checks 0.40 so_for 0.40
delete_this 0.40 two_players 0.40 secret_action 0.39 her_to 0.39 think_she 0.39 you_OTHER 0.39 poisoned 0.39
else_the 0.39 OTHER_- 0.39 paragraph_above 0.39 peeking_OTHER 0.39 if_they 0.39 OTHER_name 0.39 warrant 0.39
it_round 0.39 ,_obviously 0.39 went_to 0.39 a_fib 0.39 door_being 0.39 fib 0.39 fib_someone 0.39
holding_it 0.39 someone_holding 0.39 stuck_is 0.39 wrote_to 0.39 the_debt 0.39 the_mimic 0.39 ,_lean 0.39
lean 0.39 lean_in 0.39 you_two 0.39 sewn_into 0.39 its_head 0.39 turned_its 0.39 telling_the 0.39 mail_, 0.39
(_OTHER 0.39 gentleman_and 0.39 next_three 0.39 three_lines 0.39 table_to 0.39 sharing_this 0.39 bin 0.39
corpse 0.39 to_shoot 0.39 others_must 0.39 gems 0.39 before_PLAYER 0.38 that_stays 0.38 being_stuck 0.38
others_seeing 0.38 forced 0.38 forced_from 0.38 inside_up 0.38 was_forced 0.38 ,_shh 0.38 heard_all 0.38
idea_you 0.38 invisible_, 0.38 shh_you 0.38 still_invisible 0.38 the_wolves 0.38 ways 0.38 the_werewolf 0.38
wish_that 0.38 rebels 0.38 the_rebels 0.38 START_that 0.38 consumption 0.38 at_midnight 0.38 above_is 0.38
actually_read 0.38 exclusively 0.38 not_part 0.38 is_carrying 0.38 that_your 0.38 but_what 0.38 speech_, 0.38
distribution_: 0.38 turning 0.38 include 0.38 trust_neither 0.38 put_this 0.38 required 0.38 and_read 0.38
names_OTHER 0.38 TITLE_eyes 0.38 START_confession 0.38 buy_rope 0.38 confession_time 0.38 did_before 0.38
invited_i 0.38 not_invited 0.38 notices_? 0.38 so_can 0.38 limp 0.37 wolves 0.37 others_, 0.37
getting_this 0.37 worked_, 0.37 she_going 0.37 as_confidential 0.37 past_this 0.37 used_to 0.37 (_to 0.37
to_turn 0.37 split 0.37 handed 0.37 START_eyes 0.37 be_able 0.37 can_know 0.37 stays_with 0.37 all_copies 0.37
copies_but 0.37 remove_from 0.37 faint_at 0.37 will_fake 0.37 passport 0.37 talks_with 0.37 more_thing 0.37
traitor_this 0.37 PLAYER_that 0.37 archer 0.37 the_archer 0.37 begin 0.37 your_hat 0.37 able 0.37 able_to 0.37
autopsy 0.37 autopsy_he 0.37 drowned_, 0.37 giving_you 0.37 he_drowned 0.37 in_salt 0.37 locked_room 0.37
salt_water 0.37 the_autopsy 0.37 msg_OTHER 0.37 map_to 0.37 if_your 0.37 you_recognise 0.37 so_keep 0.37
thousand 0.37 already_been 0.36 PLAYER_PLAYER 0.36 us_ok 0.36 briefing 0.36 about_OWN 0.36 circulation 0.36
shoot 0.36 receive 0.36 be_grateful 0.36 grateful 0.36 grateful_if 0.36 PLAYER_asks 0.36 the_mailing 0.36
black_pearl 0.36 pearl 0.36 commission 0.36 in_0 0.36 for_him 0.36 a_faint 0.36 faint 0.36 one_behind 0.36
still_got 0.36 envelope_for 0.36 rescued 0.36 their_eyes 0.36 in_love 0.36 love_with 0.36 REFEREE_copy 0.36
) 0.36 awake 0.36 bit_overbearing 0.36 lately 0.36 overbearing 0.36 overbearing_lately 0.36 not_include 0.36
playing 0.36 unless 0.36 against_OTHER 0.36 could_you 0.36 tell_no 0.36 on_? 0.36 in_round 0.36 ends_here 0.36
remainder_is 0.36 to_bed 0.35 into_your 0.35 without_the 0.35 leaving_PLAYER 0.35 limp_is 0.35 for_other 0.35
warned 0.35 drowned 0.35 leans_over 0.35 hermit_is 0.35 i 0.35 meaning 0.35 send_this 0.35 copy_the 0.35
START_entre 0.35 the_beggar 0.35 fifty_, 0.35 START_whispering 0.35 that_REFEREE 0.35 14th_, 0.35
be_mortified 0.35 mortified_if 0.35 going_up 0.35 no_copies 0.35 ,_are 0.35 you_spot 0.35 hands_over 0.35
taken 0.35 to_do 0.35 REFEREE_in 0.34 my_actual 0.34 sister_name 0.34 the_warrant 0.34 betray_them 0.34
failed_the 0.34 that_a 0.34 START_lowkey 0.34 lowkey 0.34 skip_the 0.34 go_out 0.34 START_play 0.34
clue_for 0.34 private_clue 0.34 ,_meaning 0.34 and_they 0.34 tomb_, 0.34 dwarvish 0.34 dwarvish_, 0.34
translation 0.34 scroll_past 0.34 will_read 0.34 i_copy 0.34 since_i 0.34 surprised 0.34 the_ferry 0.34
virus 0.34 the_tattoo 0.34 tattoo 0.34 turn_? 0.34 only_look 0.34 want 0.34 agent 0.34 on_day 0.34 a_miss 0.34
keeping 0.34 hand_over 0.34 below 0.34 forward_this 0.34 the_limp 0.34 while_they 0.34 everything_except 0.34
fourteen 0.33 next_sentence 0.33 i_should 0.33 her_sleeve 0.33 trust_you 0.33 she 0.33 START_hush 0.33
left 0.33 man_OTHER 0.33 share_that 0.33 sitting_on 0.33 two_saw 0.33 loaded 0.33 nobody 0.33 rosa 0.33
rosa_, 0.33 sub 0.33 sub_rosa 0.33 the_scene 0.33 act_normal 0.33 round_act 0.33 if_OTHER 0.33 wraps_for 0.33
who_reads 0.33 you_were 0.33 avert_their 0.33 moved_again 0.33 now_points 0.33 points_east 0.33
tattoo_has 0.33 to_avert 0.33 sliding 0.32 gets_that 0.32 that_tidbit 0.32 tidbit 0.32 tidbit_, 0.32
the_watch 0.32 person_i 0.32 START_obviously 0.32 jailer 0.32 the_jailer 0.32 the_inside 0.32 email 0.32
appreciate 0.32 appreciate_it 0.32 so_they 0.32 contact 0.32 leaving_OTHER 0.32 axe_he 0.32 axe_with 0.32
he_so 0.32 light_spell 0.32 of_is 0.32 spell_on 0.32 that_magic 0.32 take 0.32 truth 0.32 syndicate 0.32
the_syndicate 0.32 last_sentence 0.32 not_PLAYER 0.32 warning 0.32 your_hunch 0.32 pay_for 0.32 whenever 0.32
handed_it 0.32 hunch_and 0.32 not_handed 0.32 out_yet 0.32 hooded 0.32 hooded_man 0.32 i_went 0.32
the_hooded 0.32 a_no 0.32 crossbow 0.32 me_it 0.32 the_crossbow 0.32 kid_we 0.32 rescued_is 0.32
we_rescued 0.32 whispering_to 0.32 tremble 0.32 so_proud 0.32 until_the 0.32 climb_out 0.32 you_i 0.32
also_not 0.32 could_also 0.32 fraying 0.32 fraying_you 0.32 is_fraying 0.32 rope_is 0.32 runes 0.32
beggar_presses 0.32 pearl_into 0.32 presses_a 0.32 read_nothing 0.32 ,_stop 0.32 spoil 0.31 a_quiet 0.31
your_name 0.31 privately_) 0.31 table 0.31 a_light 0.31 mimic_now 0.31 note_before 0.31 scene_: 0.31
as_we 0.31 midnight 0.31 one_with 0.31 telling_them 0.31 OWN_been 0.31 and_has 0.31 we_split 0.31 hunch 0.31
it_to 0.31 are_filling 0.31 canteens 0.31 filling 0.31 filling_their 0.31 i_mentioned 0.31 mentioned_that 0.31
of_almonds 0.31 tastes_faintly 0.31 their_canteens 0.31 water_tastes 0.31 sorry_, 0.31 patron_is 0.31
OWN_accepts 0.31 accepts_the 0.31 hidden_move 0.31 past 0.31 feed_it 0.30 old_dwarvish 0.30 one_getting 0.30
reads_old 0.30 says_feed 0.30 the_translation 0.30 translation_it 0.30 i_wanna 0.30 now_: 0.30 that 0.30
accepts 0.30 roof_with 0.30 in_their 0.30 the_record 0.30 travelling_with 0.30 digest_: 0.30 20th 0.30
the_20th 0.30 poison 0.30 note_for 0.30 follow_OTHER 0.30 emperor 0.30 the_emperor 0.30 and_offer 0.30
are_being 0.30 prefer_this 0.30 i_be 0.30 print 0.30 holy_symbol 0.30 out_and 0.30 calling_in 0.29
days_your 0.29 debt_tonight 0.29 done_in 0.29 have_done 0.29 here_something 0.29 had_a 0.29 artefact 0.29
the_artefact 0.29 compile 0.29 you_compile 0.29 be_waiting 0.29 public_post 0.29 word_with 0.29 on 0.29
completely 0.29 men 0.29 nothing_for 0.29 thats 0.29 his_sister 0.29 not_: 0.29 old_days 0.29 u_not 0.29
hidden_action 0.29 secret_, 0.29 hear_it 0.29 oil 0.28 bribe_the 0.28 spell 0.28 the_bottom 0.28 and_off 0.28
is_calling 0.28 unknown 0.28 but_her 0.28 preceding_three 0.28 remove_the 0.28 the_runes 0.28 START_avert 0.28
name 0.28 feels 0.28 her_sister 0.28 thinks 0.28 i_climb 0.28 dead_since 0.28 i_vote 0.28 altered 0.28
a_gentleman 0.28 mortified 0.28 psst_REFEREE 0.28 swore 0.28 it_a 0.28 different 0.28 smile 0.28
the_staff 0.27 read_and 0.27 the_recap 0.27 we_say 0.27 vault 0.27 and_skip 0.27 as_far 0.27 surprise_for 0.27
my_cards 0.27 ,_keep 0.27 only_block 0.27 hoping 0.27 at_the 0.27 not_quote 0.27 bought_the 0.27 proud_of 0.26
before_sending 0.26 found_out 0.26 saw 0.26 round_four 0.26 lamp_oil 0.26 reaches 0.26 close_your 0.26
in_march 0.26 your_ear 0.26 word_before 0.26 leave_this 0.26 last 0.26 is_forged 0.26 for_sharing 0.26
into_her 0.26 far_as 0.26 a_sealed 0.26 flank 0.26 leaving_the 0.26 START_quietly 0.26 tell_PLAYER 0.26
a_week 0.25 in_strict 0.25 strict 0.25 strict_confidence 0.25 the_word 0.25 quote 0.25 should 0.25
,_hence 0.25 hence 0.25 hence_the 0.25 lol 0.25 man 0.25 job_, 0.24 all_check 0.24 check_the 0.24 bishop 0.24
the_dagger 0.24 have_no 0.24 guessed 0.24 share_the 0.24 corp 0.24 OTHER_take 0.24 unguarded 0.24 this_in 0.23
please_stop 0.23 i_rather 0.23 you_this 0.23 ferry 0.23 ,_a 0.23 the_gang 0.23 informed 0.23 coffin 0.23
all_PLAYER 0.23 pm_to 0.23 estate 0.23 the_estate 0.23 mailing 0.23 gang 0.23 marks 0.22 is_working 0.22
wish 0.22 fifty 0.22 the_first 0.22 recap_, 0.22 it_at 0.21 palm 0.21 do_, 0.21 tracker 0.21 takes_the 0.21
the_second 0.21 she_was 0.20 except_this 0.20 piano 0.20 the_piano 0.20 the_galley 0.20 who_bought 0.20
calls 0.19 cult 0.19 the_cult 0.19 forged 0.19 left_door 0.18 palm_the 0.18 from_OTHER 0.18 should_see 0.17
,_do 0.16 ticking 0.16 inside 0.16 the_fire 0.15 signal 0.15 sensitive 0.15 answer_to 0.13 ticket 0.13
it_quiet 0.13 rest_of 0.13 others_: 0.12 look 0.12 START_standing 0.12 knows_the 0.11 i_mean 0.11
instead_of 0.10 guns 0.10 you_please 0.10 ?_the 0.10 galley 0.10 the_bishop 0.09 i_got 0.06 PLAYER_gets 0.06
potion 0.05 crew_, 0.05 keep 0.04 START_s 0.04 s 0.04 prince 0.03 the_turn 0.03 why 0.02 salt 0.01
OWN_cover 0.00 cover_name 0.00 frau 0.00 frau_weiss 0.00 is_frau 0.00 weiss 0.00 to_her -0.00 else_: -0.00
START_maybe -0.01 went_OWN -0.01 START_please -0.01 a_copy -0.01 boy -0.02 to_look -0.02 safe_, -0.02
them_to -0.03 play -0.04 marking -0.04 road -0.05 time_, -0.06 axe -0.06 not_leave -0.07 into -0.07
,_everyone -0.07 says_it -0.08 over_the -0.08 turn_, -0.08 which_PLAYER -0.08 pass_this -0.08 came_from -0.09
small -0.10 but_it -0.10 expected -0.11 we_have -0.11 seen_the -0.11 wake_before -0.11 for_all -0.12
how_to -0.12 behind -0.12 me_to -0.12 wants -0.12 the_morning -0.13 to_keep -0.13 the_two -0.13
meant_the -0.14 that_OTHER -0.14 search_for -0.15 anyone_who -0.15 here_it -0.16 so_here -0.16 got -0.16
sand -0.17 make -0.17 running -0.17 frightened -0.17 to_be -0.18 ,_about -0.18 the_weather -0.18 weather -0.18
your_mum -0.18 -_i -0.18 desk -0.18 yelled -0.18 difficulty_is -0.19 ask_is -0.19 has_surrendered -0.19
kill_anyone -0.19 surrendered -0.19 them_she -0.19 mind_who -0.19 forty -0.19 still_outside -0.19
before_OTHER -0.19 torch -0.20 :_could -0.20 one_for -0.20 board -0.20 to_reach -0.20 has_asked -0.20
about_to -0.20 post_in -0.20 you_as -0.20 hat_, -0.21 sets_the -0.21 that_reaches -0.21 because -0.21
to_bring -0.21 single -0.21 bench -0.21 her -0.21 thing_i -0.21 sorry_to -0.21 can_tell -0.21 picture -0.22
OTHER_he -0.22 prone -0.22 check_their -0.22 drink_from -0.22 roll_, -0.22 forest -0.22 the_forest -0.22
pie -0.22 the_edge -0.22 counts_the -0.23 i_split -0.23 touch -0.23 to_forward -0.23 secret_doors -0.23
the_crate -0.23 not_been -0.23 when_the -0.23 secret_orders -0.23 tell_you -0.23 does_the -0.23 fountain -0.23
the_fountain -0.23 admit_it -0.24 meet -0.24 are_welcome -0.24 :_thanks -0.24 a_share -0.24 whose -0.24
:_welcome -0.24 you_leave -0.24 helps -0.24 confirm_the -0.24 ground_scale -0.24 scale -0.24 scale_for -0.24
,_that -0.24 OTHER_came -0.24 a_very -0.24 to_share -0.25 secret_to -0.25 the_boat -0.25 into_three -0.25
not_back -0.25 a_rule -0.25 and_close -0.25 chapter_one -0.25 eyepatch -0.25 eyepatch_is -0.25
ferryman_from -0.25 from_chapter -0.25 the_eyepatch -0.25 ,_from -0.25 glad -0.25 other_end -0.25
touch_the -0.25 START_which -0.25 and_OWN -0.26 is_sorry -0.26 successes -0.26 back_by -0.26
START_someone -0.26 anyone_here -0.26 room_really -0.26 law -0.26 a_message -0.26 seems_to -0.26 on_that -0.26
say_if -0.26 info_, -0.26 pleasure -0.26 edge_, -0.26 sword -0.26 weapons -0.26 :_you -0.26 attack_on -0.27
get_sneak -0.27 sell_yourself -0.27 sneak_attack -0.27 yourself_short -0.27 TITLE_note -0.27 not_? -0.27
from_anyone -0.27 make_this -0.27 0_rather -0.27 than_0 -0.27 the_paper -0.27 site -0.27 the_library -0.27
detectives -0.27 share_my -0.27 welcome_to -0.27 same_question -0.27 brings -0.27 gallery -0.27
has_heard -0.27 PLAYER_plan -0.27 START_when -0.27 you_have -0.27 last_, -0.27 covering -0.27 may_chip -0.27
on_the -0.27 share_of -0.27 the_ground -0.27 turn_yet -0.27 hiding_anything -0.27 not_hiding -0.27
darkvision -0.27 i_assumed -0.28 the_keep -0.28 :_perception -0.28 bellow_for -0.28 i_bellow -0.28
not_single -0.28 single_out -0.28 private_notes -0.28 speech_was -0.28 us_and -0.28 two_pillars -0.28
benefit -0.28 update -0.28 flash_, -0.28 knees -0.28 to_decide -0.28 one -0.28 stood -0.28 a_bond -0.28
a_valid -0.28 bond -0.28 bond_film -0.28 film_, -0.28 label_the -0.28 only_is -0.28 only_map -0.28
party_only -0.28 to_label -0.28 valid -0.28 valid_way -0.28 edge -0.28 straight -0.28 prince_is -0.29
lay_your -0.29 you_lay -0.29 reading_it -0.29 address_, -0.29 portcullis_alone -0.29 the_surprise -0.29
eyes_i -0.29 is_ten -0.29 ive -0.29 sneak -0.29 OWN_know -0.29 ahead_to -0.29 navy -0.29 candle -0.29
START_happy -0.29 ferryman -0.29 the_ferryman -0.29 bellow -0.29 kill -0.29 it_with -0.29 goat_again -0.29
leave_OWN -0.29 only_one -0.29 just_kidding -0.30 kidding -0.30 kidding_, -0.30 goes_first -0.30
reads_out -0.30 time_to -0.30 carry_the -0.30 deserves -0.30 half_an -0.30 limit -0.30 it_your -0.30
door_looked -0.30 looked_safe -0.30 only_said -0.30 typo_in -0.30 approach -0.30 pirates -0.30
are_private -0.30 sets -0.30 inform -0.30 i_let -0.30 down_that -0.30 ladder_first -0.30 that_ladder -0.30
family -0.30 money_to -0.30 exercise_, -0.30 moan -0.30 moan_for -0.30 only_moan -0.30 they_only -0.30
is_again -0.30 can_hold -0.30 manage_to -0.30 reaches_the -0.30 outside -0.30 the_family -0.30
START_thank -0.30 your_message -0.30 i_send -0.31 miles -0.31 inside_a -0.31 episodes -0.31 two_episodes -0.31
OTHER_saw -0.31 exercise -0.31 the_exercise -0.31 i_hate -0.31 ,_alone -0.31 out_on -0.31 birthday_, -0.31
breakfast -0.31 after_you -0.31 flash -0.31 someone_else -0.31 you_meant -0.31 someone -0.31 START_are -0.31
do_secret -0.31 START_is -0.31 not_my -0.31 decide_for -0.31 pillars_, -0.31 faintest -0.31
faintest_idea -0.31 idea_what -0.31 me_both -0.31 the_faintest -0.31 what_REFEREE -0.31 since_chapter -0.32
the_vent -0.32 vent -0.32 contest -0.32 should_not -0.32 skip_ahead -0.32 trying_to -0.32 said_the -0.32
ideas -0.32 ,_run -0.32 as_cautious -0.32 bit_grumpy -0.32 cautious -0.32 cautious_and -0.32 grumpy_, -0.32
her_money -0.32 lend_her -0.32 call_) -0.32 altars -0.32 stop_touching -0.32 the_altars -0.32
touching_the -0.32 voice_: -0.32 to_make -0.32 not_on -0.32 ticked -0.32 again_for -0.32 computer_till -0.32
is_visiting -0.32 mum_is -0.32 my_mum -0.32 sense_that -0.32 the_computer -0.32 the_sense -0.32
till_monday -0.32 visiting_and -0.32 shadow -0.32 send_the -0.32 both_, -0.32 to_either -0.32 all_: -0.32
all_go -0.32 ,_then -0.32 and_points -0.32 my_first -0.32 visiting -0.32 OWN_alone -0.32 at_this -0.32
follow_the -0.32 of -0.32 it_out -0.32 find_it -0.32 laughs_at -0.33 in_it -0.33 a_whisper -0.33
friday_, -0.33 must_roll -0.33 not_must -0.33 name_? -0.33 assuming -0.33 medium -0.33 points_at -0.33
telling_anyone -0.33 passes -0.33 arrows_left -0.33 you_lot -0.33 years_, -0.33 shut -0.33 wind_of -0.33
my_mistake -0.33 shall_not -0.33 OTHER_found -0.33 a_separate -0.33 a_potion -0.33 drinking -0.33
drinking_a -0.33 get_near -0.33 ,_does -0.33 but_we -0.33 for_keeping -0.33 should_both -0.33 anyone -0.33
success -0.33 let_put -0.33 group_page -0.34 PLAYER_decide -0.34 only_if -0.34 that_pun -0.34 the_dice -0.34
not_hide -0.34 lets -0.34 whole_party -0.34 city_, -0.34 it_not -0.34 know_a -0.34 been_quiet -0.34
giving_OTHER -0.34 spotlight_this -0.34 lift -0.34 borrow_the -0.34 OWN_sits -0.34 dunn -0.34
private_dunn -0.34 to_hide -0.34 captain_, -0.34 experience_for -0.34 admiring -0.34 admiring_the -0.34
is_admiring -0.34 sat -0.34 yard -0.34 :_one -0.34 repost -0.34 paragraph_addressed -0.34 same_trap -0.34
trap_is -0.34 the_house -0.35 coming_, -0.35 OTHER_walked -0.35 behind_you -0.35 says_OWN -0.35 not_wait -0.35
know_the -0.35 round_and -0.35 shut_, -0.35 because_the -0.35 the_ninth -0.35 steel -0.35 not_before -0.35
a_group -0.35 get_wind -0.35 START_drinks -0.35 drinks_are -0.35 only_here -0.35 mistress -0.35 wears -0.35
borrow -0.35 ruling -0.35 OWN_buys -0.35 buys -0.35 START_let -0.35 clears -0.35 put_OWN -0.35 singing -0.35
to_save -0.35 it_has -0.35 owl -0.35 answers -0.35 cleared -0.35 peas -0.35 OWN_backstory -0.35
OWN_passes -0.35 a_long -0.36 right -0.36 they_do -0.36 :_is -0.36 please_strike -0.36 strike_that -0.36
hear_the -0.36 way_? -0.36 we_went -0.36 nothing_secret -0.36 her_, -0.36 we_not -0.36 door -0.36 off_my -0.36
range_, -0.36 hand_the -0.36 by_friday -0.36 reminder_for -0.36 module -0.36 waiting -0.36 that_should -0.36
the_sample -0.36 ninth -0.36 lend -0.36 brought -0.36 confused -0.36 lock_is -0.36 since_PLAYER -0.36
their_say -0.36 the_ogre -0.36 question -0.36 admit -0.36 no_word -0.36 lovely_teamwork -0.36 teamwork -0.36
teamwork_from -0.36 round_: -0.36 library -0.36 what_, -0.37 that_there -0.37 checking -0.37 wide -0.37
START_pps -0.37 pps -0.37 the_medium -0.37 made_me -0.37 everyone_to -0.37 tide -0.37 moving -0.37
her_answer -0.37 that_my -0.37 was_gorgeous -0.37 :_how -0.37 reads_the -0.37 list_on -0.37 the_door -0.37
me_this -0.37 records -0.38 yet_, -0.38 the_view -0.38 ,_but -0.38 and_asks -0.38 my_sheet -0.38 ring_to -0.38
sheet_and -0.38 same_as -0.38 the_handout -0.38 cost -0.38 this_city -0.38 :_which -0.38 mine -0.38
mostly -0.38 that_hits -0.38 only_two -0.38 that_line -0.38 stands -0.38 so_feel -0.38 chapter_two -0.38
merely -0.38 christmas_? -0.38 i_love -0.38 heard -0.38 a_man -0.38 spaniel -0.39 to_notice -0.39 note -0.39
out_before -0.39 coin_, -0.39 looking -0.39 over_christmas -0.39 as -0.39 thing -0.39 everyone_please -0.39
experience -0.39 lays -0.39 the_language -0.39 OTHER_takes -0.39 garden -0.39 pun -0.39 nothing_private -0.39
class -0.39 entire_spanish -0.39 navy_, -0.39 spanish_navy -0.39 think_this -0.39 by_accident -0.39
her_back -0.39 went -0.39 the_hangar -0.39 laugh -0.39 up_the -0.39 handout -0.39 ,_after -0.39 around -0.40
way_and -0.40 between_OTHER -0.40 ground -0.40 language -0.40 machine -0.40 once_before -0.40 publicly -0.40
feet_of -0.40 type -0.40 ,_any -0.40 because_this -0.40 plan_meets -0.40 for_any -0.40 there_is -0.40
they_had -0.40 spring -0.40 on_a -0.40 spotlight -0.40 the_spotlight -0.40 hate -0.40 of_their -0.40
think_you -0.40 keep_in -0.40 happy_with -0.40 where_you -0.40 please_read -0.40 chat -0.40 noise -0.40
OWN_reads -0.40 far -0.40 truck -0.40 less -0.40 more -0.40 i_meant -0.40 manage -0.40 is_down -0.40
the_biggest -0.40 closes -0.40 is_dying -0.40 OWN_parks -0.40 parks -0.40 shouting -0.40 quotes -0.40
trim_your -0.40 your_quotes -0.40 the_soup -0.40 next_part -0.40 this_is -0.40 the_new -0.40 scene -0.41
chat_in -0.41 bits -0.41 please_not -0.41 laughs -0.41 OTHER_please -0.41 could_OTHER -0.41 not_sing -0.41
sheriff_get -0.41 sing -0.41 sing_on -0.41 OTHER_could -0.41 REFEREE_she -0.41 spot_hidden -0.41
what_OWN -0.41 is_where -0.41 you_take -0.41 mind_, -0.41 hangar -0.41 spanish -0.41 delay -0.41 delay_, -0.41
the_delay -0.41 walked -0.41 only_to -0.41 noon_, -0.41 have -0.41 start -0.41 be_on -0.41 points -0.41
names_, -0.41 freezer -0.41 the_freezer -0.41 the_goat -0.41 that_is -0.41 can -0.41 should_know -0.41
starts -0.41 dog_is -0.41 throws_the -0.41 top_of -0.41 drawer -0.41 three_of -0.41 goes_back -0.41
do_we -0.42 tape -0.42 whole_table -0.42 pause -0.42 we_pause -0.42 the_module -0.42 aware -0.42 always -0.42
not_follow -0.42 this_campaign -0.42 often -0.42 a_player -0.42 it_all -0.42 that_means -0.42 and_take -0.42
trying -0.42 backstory -0.42 loving -0.42 in_mind -0.42 back_a -0.42 those_who -0.42 so -0.42 the_note -0.42
just_the -0.42 bridge -0.42 the_goblin -0.42 biggest -0.42 answer -0.42 :_athletics -0.42 athletics -0.42
sneezes -0.42 no_spoilers -0.42 campfire -0.42 fork -0.42 swings -0.42 was_going -0.42 plan_is -0.42
OTHER_truck -0.42 decide_, -0.42 mountain -0.42 the_mountain -0.42 request -0.42 to_send -0.43 is_all -0.43
book -0.43 may -0.43 it_up -0.43 not_keep -0.43 choir -0.43 looks -0.43 tall -0.43 group_is -0.43
a_brilliant -0.43 woman -0.43 her_secret -0.43 laid -0.43 only_OTHER -0.43 am_only -0.43 night_, -0.43
know_too -0.43 i_assume -0.43 like_the -0.43 may_keep -0.43 not_lift -0.43 other_side -0.43 for_this -0.44
brownies -0.44 benefit_of -0.44 the_benefit -0.44 OWN_follow -0.44 your_records -0.44 at -0.44 what_it -0.44
fully -0.44 you_all -0.44 can_answer -0.44 film -0.44 notice -0.44 harsh -0.44 goblin -0.44 pinned -0.44
ball -0.44 to_read -0.44 stage_whisper -0.44 last_post -0.44 statue -0.44 island -0.44 OTHER_want -0.44
private_moment -0.44 tactfully -0.44 tactfully_go -0.44 will_tactfully -0.44 played -0.44 per_round -0.44
anything_from -0.44 asleep_in -0.45 on_you -0.45 this_thread -0.45 the_lever -0.45 onto_the -0.45 out_in -0.45
he_could -0.45 be_OTHER -0.45 strike -0.45 near_the -0.45 enough_to -0.45 turns_ago -0.45 two_turns -0.45
hits -0.45 waist -0.45 update_your -0.45 not_noticed -0.45 everyone_: -0.45 shooting -0.45 question_to -0.45
3rd_and -0.45 be_without -0.45 broadband -0.45 broadband_for -0.45 house_on -0.45 without_broadband -0.45
:_what -0.45 your_sleeve -0.45 two_as -0.45 hopeful -0.45 then_, -0.45 he_was -0.45 herald -0.45
why_nobody -0.45 friend -0.45 OWN_is -0.45 morning -0.45 ,_though -0.45 round_to -0.45 i_whisper -0.45
not_your -0.45 deadline_, -0.45 hums -0.45 can_just -0.45 address_is -0.46 asks_for -0.46 seen -0.46
rounds -0.46 agree -0.46 the_key -0.46 join -0.46 ,_at -0.46 group_of -0.46 greenhouse -0.46
the_greenhouse -0.46 saying_this -0.46 sunday_, -0.46 pillars -0.46 game_i -0.46 belt -0.46 week -0.46
joking -0.46 as_i -0.46 3rd -0.46 the_3rd -0.46 scarf -0.46 this_year -0.46 dragon -0.46 heist -0.46
my_eyes -0.46 found -0.47 comes_down -0.47 hanging_upside -0.47 START_out -0.47 plan_in -0.47
OTHER_telling -0.47 truth_there -0.47 last_turn -0.47 i_both -0.47 they_look -0.47 spot -0.47 OWN_saves -0.47
START_am -0.47 got_here -0.47 pushes -0.47 rest -0.47 portcullis -0.47 the_portcullis -0.47 will_not -0.47
want_a -0.47 OTHER_has -0.47 use_what -0.47 what_their -0.47 let_keep -0.47 not_kill -0.47 START_lovely -0.47
sits -0.47 bow -0.47 lanterns -0.47 joke -0.47 rest_in -0.47 moving_house -0.47 the_car -0.48 others_can -0.48
cross -0.48 i_moving -0.48 now_my -0.48 OWN_will -0.48 the_bus -0.48 tied -0.48 i_will -0.48 that_0 -0.48
meant_just -0.48 please_if -0.48 spoilers_please -0.48 moves -0.48 is_so -0.48 am_i -0.48 high -0.48
the_clocks -0.48 got_half -0.48 others_only -0.48 repost_that -0.48 u_repost -0.48 no_secrets -0.48
secrets_from -0.48 character_: -0.48 table_: -0.48 find -0.48 START_thanks -0.48 of_town -0.48
this_weekend -0.48 nod -0.48 there_? -0.48 and_get -0.48 for_three -0.48 gorgeous -0.48 START_apologies -0.48
written -0.49 the_horse -0.49 near -0.49 entered -0.49 you_entered -0.49 congratulations_, -0.49 harm -0.49
until_it -0.49 between_the -0.49 but_OTHER -0.49 anyone_may -0.49 hanging -0.49 ,_and -0.49 drinks -0.49
else_is -0.49 rain -0.49 OTHER_two -0.49 long -0.49 above_the -0.49 ,_two -0.49 anyone_can -0.49 tight -0.49
remember -0.49 agreed -0.49 whole_group -0.49 leaves_just -0.50 find_a -0.50 her_head -0.50 (_REFEREE -0.50
man_with -0.50 the_shopping -0.50 OTHER_to -0.50 ,_mainly -0.50 when_they -0.50 START_says -0.50
after_the -0.50 name_first -0.50 put_her -0.50 simply_put -0.50 camera -0.50 i_pull -0.50 drops -0.50
here_on -0.50 the_deadline -0.50 :_not -0.50 group_and -0.50 house -0.50 haul -0.50 her_face -0.50
your_move -0.50 opinion -0.50 sunday -0.50 side_of -0.50 sword_, -0.50 holds -0.50 left_tunnel -0.50
pump -0.51 OTHER_speech -0.51 note_to -0.51 a_rope -0.51 ,_since -0.51 happy_birthday -0.51 the_court -0.51
went_on -0.51 speak_to -0.51 range -0.51 information_is -0.51 apologies_to -0.51 which -0.51 seems -0.51
know_about -0.51 her_name -0.51 mainly -0.51 typo -0.51 hard -0.51 says -0.51 reloads -0.51 ogre -0.51
with_her -0.51 secret_passage -0.51 kit -0.51 let_OTHER -0.51 kept_waiting -0.52 surprise -0.52
for_those -0.52 others_to -0.52 we_only -0.52 cliffhanger -0.52 OWN_( -0.52 correction -0.52
correction_, -0.52 asked -0.52 START_thx -0.52 thx -0.52 0_on -0.52 secrets -0.52 ladder -0.52 just_have -0.52
and -0.52 thank_you -0.52 thank -0.52 gets_one -0.52 sorry_about -0.52 character_chat -0.52 this_chapter -0.53
meant_OWN -0.53 does -0.53 START_alone -0.53 this_way -0.53 runs -0.53 0_to -0.53 the_form -0.53 ,_only -0.53
slowed -0.53 to_hit -0.53 nothing_but -0.54 within -0.54 in_alone -0.54 where -0.54 a -0.54 taped -0.54
four -0.54 kept_secret -0.54 worst_kept -0.54 know_if -0.54 assumed -0.54 bit_about -0.54 :_0 -0.54
mail_is -0.54 lot_of -0.54 ,_all -0.54 the_admiral -0.54 me_you -0.54 the_far -0.55 if_that -0.55
past_the -0.55 ledge -0.55 the_ledge -0.55 form -0.55 teeth -0.55 party_is -0.55 admiral -0.55 dock -0.55
just_as -0.55 river -0.55 REFEREE_second -0.55 door_already -0.55 second_paragraph -0.55 see_REFEREE -0.55
REFEREE_, -0.55 permitting -0.55 month -0.55 shield -0.55 let_PLAYER -0.55 nothing_else -0.55 wrong -0.55
place -0.55 xp -0.55 against_the -0.55 REFEREE_info -0.55 cheering -0.55 but_she -0.55 hangs -0.55
clocks -0.55 what_was -0.55 because_i -0.55 hits_, -0.55 :_stop -0.55 ,_crew -0.56 the_air -0.56
bouncing -0.56 still_bouncing -0.56 ,_wait -0.56 the_floor -0.56 magistrate -0.56 the_magistrate -0.56
and_go -0.56 beside -0.56 coughs -0.56 how_many -0.56 posted_this -0.56 better -0.56 horse -0.56 camp -0.56
my -0.56 OTHER_letter -0.56 luck -0.56 throws -0.56 not_sell -0.56 arrow -0.56 roll_for -0.56
the_kingdom -0.56 new_address -0.56 attached_, -0.56 is_attached -0.56 while_the -0.56 START_it -0.56
START_question -0.56 on_fire -0.56 and_a -0.56 a_reminder -0.57 tells -0.57 as_well -0.57 so_she -0.57
just_checking -0.57 new -0.57 or -0.57 your_head -0.57 know_this -0.57 assume -0.57 you_what -0.57 to_a -0.57
nothing_confidential -0.57 me_for -0.57 both_know -0.57 the_top -0.57 i_just -0.57 to_tell -0.57 kestrel -0.57
tie -0.58 is_no -0.58 dare -0.58 slides -0.58 as_you -0.58 have_to -0.58 attached -0.58 only_a -0.58
,_leaving -0.58 on_holiday -0.58 i_only -0.58 salutes -0.58 chip_in -0.58 once_, -0.58 was -0.58 pulls -0.58
as_she -0.58 already_know -0.58 letter_i -0.58 wave -0.58 else_wants -0.59 view -0.59 tell_me -0.59
OWN_orders -0.59 will_hear -0.59 ,_having -0.59 rather_find -0.59 rescue -0.59 subject_line -0.59 best -0.59
car -0.59 village -0.59 the_result -0.59 not_just -0.59 you_under -0.59 suddenly -0.59 from_you -0.59
this_plan -0.59 one_action -0.59 think -0.59 group_as -0.59 that_information -0.59 radios -0.59
PLAYER_away -0.60 saves -0.60 helmet -0.60 keep_the -0.60 START_hats -0.60 imperial -0.60 imperial_? -0.60
old_imperial -0.60 read_old -0.60 if_the -0.60 back_to -0.60 this_week -0.60 , -0.60 questions -0.60
,_with -0.60 thing_you -0.60 he_had -0.61 START_three -0.61 need_a -0.61 ,_where -0.61 ahead -0.61 with -0.61
confirm -0.61 START_over -0.61 calmly -0.61 fault -0.61 me_say -0.61 OWN_, -0.61 the_lot -0.61
keep_quiet -0.61 not_that -0.61 cake -0.61 being -0.61 please_roll -0.61 roll_before -0.61 stand -0.61
christmas -0.61 orders_, -0.61 welcome_back -0.61 subject -0.61 for_anyone -0.61 that_he -0.61 their -0.61
the_lower -0.61 under_a -0.62 hats -0.62 hats_off -0.62 notes_this -0.62 you_ever -0.62 five -0.62 sheet -0.62
START_then -0.62 turn_round -0.62 frost -0.62 records_, -0.62 through -0.62 START_this -0.62 write_the -0.62
where_we -0.62 OWN_grumpy -0.63 clear_to -0.63 grumpy_with -0.63 not_grumpy -0.63 but_he -0.63 noticed -0.63
group_from -0.63 onto -0.63 bribe_goes -0.63 (_i -0.63 the_dragon -0.63 can_hear -0.63 what_your -0.63
who -0.63 you_before -0.63 baron -0.64 the_baron -0.64 START_they -0.64 is_now -0.64 no_objection -0.64
objection -0.64 objection_if -0.64 bus -0.64 eight -0.64 came -0.64 us -0.64 OTHER_read -0.64 and_look -0.64
the_job -0.64 anyway -0.64 the_toll -0.64 message -0.64 along_the -0.64 eating -0.64 not_have -0.64
but_only -0.64 this_month -0.64 that_the -0.64 mouth -0.64 and_if -0.64 toll -0.64 others_sleep -0.65
had_not -0.65 count -0.65 PLAYER_: -0.65 OWN_: -0.65 campaign -0.65 all_the -0.65 waiting_on -0.65
:_sorry -0.65 REFEREE_? -0.65 please_pass -0.65 a_secret -0.65 OWN_gets -0.65 you_without -0.65
holds_the -0.65 weekend -0.65 tell_us -0.65 a_0 -0.65 not_alone -0.66 my_last -0.66 an -0.66 friday -0.66
question_for -0.66 stage -0.66 your_pocket -0.66 START_( -0.66 court -0.66 getting -0.66 fine -0.66 dawn -0.66
the_wall -0.66 grey -0.66 only_when -0.67 watch_and -0.67 worst -0.67 next_week -0.67 waves -0.67
to_move -0.67 even -0.67 expired -0.67 wounds -0.67 toward -0.67 OWN_tells -0.67 with_REFEREE -0.67
employer -0.67 i_simply -0.68 you_for -0.68 sorry_REFEREE -0.68 :_that -0.68 did_you -0.68 nag -0.68
nag_, -0.68 to_nag -0.68 table_for -0.68 a_bit -0.68 over -0.68 parrot -0.68 in_a -0.69 PLAYER_can -0.69
map -0.69 lever -0.69 was_not -0.69 to_cut -0.69 twice -0.69 talking -0.69 is_not -0.69 please_trim -0.69
take_your -0.69 folder -0.69 alike -0.69 alike_: -0.69 loft -0.70 the_loft -0.70 she_would -0.70 it_no -0.70
this_time -0.70 goat -0.70 the_mule -0.70 want_you -0.70 is_out -0.70 back_in -0.70 on_to -0.70 table_, -0.70
that_this -0.70 pull -0.70 so_everyone -0.71 any -0.71 carry -0.71 reminder -0.71 message_is -0.71
see_him -0.71 OTHER_her -0.71 START_ooc -0.71 pretend_not -0.71 gentle -0.71 she_is -0.72 :_it -0.72
tells_the -0.72 are_getting -0.72 fool -0.72 and_the -0.72 is_there -0.72 most -0.72 only_thing -0.72
falling -0.72 REFEREE_) -0.72 them_for -0.72 out_the -0.72 map_is -0.72 START_to -0.72 lower -0.72 fight -0.72
i_say -0.72 try_not -0.72 ,_he -0.72 secret_that -0.72 somebody_else -0.72 nine -0.72 sinks -0.72
alone_on -0.73 the_chandelier -0.73 elvish -0.73 kingdom -0.73 brilliant -0.73 holiday -0.73 alone_in -0.73
argue -0.74 attack_this -0.74 one_attack -0.74 suits -0.74 let_the -0.74 START_ps -0.74 any_of -0.74
not_told -0.74 hope -0.74 OWN_says -0.74 out_loud -0.75 city -0.75 the_desk -0.75 through_the -0.75
together -0.75 weapon -0.75 first -0.76 the_tiller -0.76 tiller -0.76 START_same -0.76 bad -0.76
leave_the -0.76 the_lights -0.76 so_OWN -0.77 let_me -0.77 plan -0.77 against -0.77 ,_we -0.77 next_, -0.77
feet -0.77 ,_let -0.77 dance -0.77 troll -0.77 the_map -0.77 my_own -0.78 START_lol -0.78 chandelier -0.78
deadline -0.78 rolls -0.78 afraid -0.79 i_leave -0.79 this_) -0.79 add -0.79 on_her -0.79 others_at -0.79
attack -0.79 to_our -0.80 then -0.80 before_your -0.80 soup -0.80 smoke -0.80 wind -0.80 see_the -0.80
and_to -0.80 posted -0.80 bar -0.80 the_best -0.81 label -0.81 you_try -0.81 carries -0.81 initiative -0.81
to_it -0.81 did_not -0.81 everybody -0.81 hands_the -0.81 gives -0.81 not_one -0.81 had_been -0.81
about_your -0.81 else_to -0.81 START_with -0.81 lay -0.81 START_nothing -0.82 at_a -0.82 per -0.82
they_can -0.82 i_shall -0.82 gone -0.82 secret_in -0.83 hand -0.83 ooc -0.83 cold -0.83 dice_, -0.83
tales -0.83 be_clear -0.83 inspiration -0.83 since -0.83 ,_PLAYER -0.83 do -0.84 posted_by -0.84 she_had -0.84
many -0.84 damage -0.84 someone_has -0.84 standing -0.84 pins -0.84 worry -0.84 ,_see -0.84 but_not -0.85
like -0.85 apologies -0.85 OWN_not -0.85 very -0.85 others_may -0.86 is_on -0.86 for_it -0.86
REFEREE_and -0.86 only_got -0.87 START_no -0.87 START_sorry -0.87 START_her -0.87 computer -0.87 at_last -0.87
looked -0.87 between_them -0.88 the_whole -0.88 from_her -0.88 not_mind -0.88 known -0.88 found_, -0.88
your_turn -0.89 difficulty -0.89 who_not -0.89 arms -0.89 would_not -0.89 OWN_found -0.89 all_players -0.89
getting_worse -0.89 i_no -0.89 allow -0.90 too_: -0.90 tell -0.91 lovely -0.91 every -0.91 worse -0.91
or_is -0.91 START_at -0.91 with_a -0.91 say_this -0.92 simply -0.92 ten -0.92 try -0.92 table_and -0.92
thought -0.92 well_, -0.93 OTHER_had -0.93 part_of -0.93 there_nothing -0.93 so_that -0.93 START_for -0.94
that_they -0.94 not_think -0.94 breath -0.94 it_off -0.94 touching -0.94 REFEREE_: -0.94 grumpy -0.94
up_, -0.95 as_the -0.95 before_the -0.95 either -0.95 not_0 -0.95 rule -0.95 shout -0.95 ,_i -0.95 row -0.96
works -0.96 first_time -0.96 she_not -0.96 so_i -0.96 if_i -0.96 sorry -0.96 for_secret -0.97 i_know -0.97
can_see -0.97 the_old -0.97 maybe_other -0.97 monday -0.97 so_the -0.97 whole -0.98 maybe -0.98
without_a -0.98 great -0.98 ,_OWN -0.98 the_last -0.98 was_a -0.98 address -0.98 not_posted -0.99
not_you -0.99 enjoy -0.99 his -0.99 mind -0.99 START_there -0.99 loud -0.99 armour -1.00 see_you -1.00
,_REFEREE -1.00 only_just -1.00 :_do -1.00 boots -1.00 :_please -1.01 turns -1.01 whoever -1.01 do_you -1.01
wall -1.02 mule -1.02 congratulations -1.02 time -1.02 can_OTHER -1.02 PLAYER_has -1.02 of_us -1.03
i_away -1.04 again -1.04 idea -1.04 post -1.04 fair -1.05 breaks -1.05 drag -1.05 please_tell -1.05 did -1.05
of_you -1.05 START_my -1.06 months -1.06 feel_free -1.06 free_to -1.06 holes -1.06 am -1.06 once -1.06
is_it -1.06 the_entire -1.06 thanks_for -1.07 it_is -1.07 START_nobody -1.07 REFEREE_is -1.07 entire -1.07
or_the -1.07 year -1.07 i_can -1.08 free -1.08 OWN_and -1.08 REFEREE_approved -1.09 approved -1.09 doors -1.09
phone -1.09 clear -1.10 across -1.10 down -1.10 wait_for -1.10 alone_with -1.11 by -1.11 who_has -1.12
rude -1.12 said -1.12 i_think -1.13 lights -1.13 call -1.14 open -1.14 START_OTHER -1.14 some -1.14
rules -1.14 will_be -1.15 ,_it -1.17 REFEREE_note -1.17 that_leaves -1.17 down_, -1.18 have_not -1.18
happy -1.18 off_and -1.18 0 -1.18 if_not -1.19 REFEREE_has -1.19 chapter -1.19 START_note -1.20
START_REFEREE -1.20 goes_for -1.20 (_( -1.20 this_turn -1.21 lifts -1.22 lot -1.24 START_PLAYER -1.24
is_still -1.24 ,_you -1.25 thursday -1.25 of_character -1.27 everyone -1.28 how -1.28 its -1.28 just_a -1.29
read_the -1.30 the_secret -1.30 decide -1.31 START_we -1.31 years -1.31 START_he -1.32 dice -1.32
others_what -1.32 has_eyes -1.34 short -1.34 ,_or -1.37 :_no -1.38 not_a -1.39 START_your -1.40 ,_who -1.41
welcome -1.43 ? -1.43 over_to -1.44 thanks -1.44 the_only -1.46 all -1.47 each -1.47 both -1.48 roll -1.49
no_need -1.49 not_only -1.50 we -1.51 same -1.52 TITLE_: -1.53 somebody -1.54 enough -1.56 too -1.56
wait -1.56 this_round -1.59 no_secret -1.60 still -1.61 anything -1.61 had -1.68 use -1.71 note_: -1.77
START_only -1.88 START_i -1.94 START_she -2.01 in_this -2.20 START_you -2.28 ooc_: -2.35 START_the -2.56
START_OWN -3.20 BASE -4.14
"""
