"""The weights of aside_scores.py. `python -m tests.bench.asides` writes this file."""

WEIGHTS = """
not_for 3.24 REFEREE 3.22 players 2.71 this 2.62 privately 2.61 OTHER_only 2.51 REFEREE_only 2.47
private_to 2.43 START_secret 2.38 TITLE 2.36 just_for 2.24 PLAYER 2.23 paragraph 2.16 version 2.16
PLAYER_only 2.10 and_me 2.05 :_she 1.97 on_this 1.94 :_the 1.92 others_not 1.92 only_, 1.88 whisper 1.87
actually 1.84 u 1.83 remove 1.79 lines 1.79 confidential 1.78 following 1.77 TITLE_to 1.75 START_off 1.75
only 1.74 nobody_else 1.73 knowing 1.70 table_not 1.70 player 1.69 invisible 1.68 look_away 1.68 ,_on 1.67
,_here 1.66 true 1.65 confidence 1.65 other_two 1.65 you_alone 1.65 secretly 1.65 follows 1.64 only_you 1.63
,_privately 1.62 not_share 1.62 word 1.61 (_private 1.61 bribe 1.61 delete 1.60 eyes 1.60 in_confidence 1.59
OWN_has 1.58 confidence_, 1.58 w 1.58 pls 1.57 you_the 1.56 really 1.56 report 1.56 got_a 1.55 START_w 1.54
the_quiet 1.54 telling 1.54 no_peeking 1.54 peeking 1.54 real 1.54 (_secret 1.54 not 1.54 withhold 1.53
the_real 1.50 copy 1.50 just_you 1.49 only_) 1.48 OWN 1.48 not_let 1.48 one_else 1.47 t 1.47 hidden 1.46
the_table 1.45 before 1.45 privately_, 1.44 just_between 1.43 it_the 1.41 please 1.41 i_want 1.41
obviously 1.40 : 1.40 between_us 1.40 off_the 1.40 to_you 1.39 withhold_from 1.38 no_one 1.38 let_them 1.38
the_following 1.37 START_withhold 1.37 unshared 1.37 is_your 1.36 the_group 1.36 portion 1.36 at_all 1.35
table_gets 1.35 i_telling 1.34 get_a 1.33 is_a 1.33 appear 1.33 START_mods 1.32 mods 1.32 up_: 1.32
private 1.32 psst 1.32 round_up 1.31 secret 1.31 worked 1.31 me_and 1.31 diary 1.31 START_top 1.30 - 1.30
strictly 1.30 envelope 1.30 you_and 1.29 fake 1.28 false 1.28 first_half 1.28 face_down 1.28 tell_them 1.28
is_an 1.28 the_screen 1.27 whisper_to 1.27 hidden_from 1.25 story 1.25 like_to 1.24 that_last 1.24
has_the 1.23 REFEREE_whisper 1.23 i_like 1.23 OTHER_or 1.23 knife 1.22 clue 1.22 she_got 1.22 personal 1.22
reading 1.22 on_purpose 1.21 purpose 1.21 START_strictly 1.21 between_ourselves 1.21 ourselves_, 1.21 btw 1.21
START_ok 1.21 can_you 1.21 OTHER_player 1.20 keep_that 1.20 and_not 1.19 assassin 1.19 sidebar 1.19
is_for 1.19 a_second 1.18 do_not 1.18 not_relay 1.18 the_rest 1.18 happens 1.18 ?_OWN 1.18 not_to 1.17
alone 1.17 START_keep 1.17 ,_nobody 1.17 OWN_drugs 1.17 drugs 1.17 drugs_the 1.17 envelope_hands 1.16
hands_off 1.16 the_seal 1.16 publish 1.15 :_my 1.15 for_you 1.14 restricted 1.14 off_, 1.14 no_further 1.14
theirs 1.13 is_to 1.13 fresh 1.13 relay 1.13 screen_: 1.13 redact 1.13 not_show 1.12 START_sealed 1.12
is_in 1.12 START_psst 1.11 about_a 1.11 for_REFEREE 1.11 others 1.11 and_you 1.11 OTHER 1.11 only_: 1.10
START_pls 1.10 or_OTHER 1.10 to_one 1.10 START_pm 1.10 pm 1.10 the_players 1.10 START_can 1.10 little 1.10
find_out 1.10 PLAYER_or 1.09 START_would 1.09 this_not 1.09 or_PLAYER 1.09 a_twist 1.09 sister 1.08 priv 1.08
behind_the 1.08 alone_: 1.08 stays 1.07 START_under 1.07 business 1.07 on_OTHER 1.07 ( 1.06 this_the 1.06
mum 1.06 folded 1.06 envoy 1.05 for_OTHER 1.05 read_on 1.05 postscript 1.05 publish_the 1.05
restricted_to 1.05 broadcast 1.05 changed 1.05 but 1.05 other 1.04 ,_secretly 1.04 further 1.04
folded_note 1.04 top_secret 1.04 and_OTHER 1.04 the_shared 1.03 us_, 1.03 ooc_, 1.03 secret_) 1.03 ,_by 1.03
is_OWN 1.02 to_sell 1.02 out_of 1.02 omit 1.02 the_envoy 1.02 it_round 1.02 sidebar_, 1.02 )_) 1.01
second 1.01 and_leave 1.01 fact 1.01 one_to 1.01 scroll 1.01 shh 1.01 seeing 1.01 the_crown 1.01 to_know 1.01
own_, 1.00 know_, 1.00 them 1.00 START_confidentially 1.00 confidentially 1.00 confidentially_, 1.00
secretly_: 1.00 wonder 1.00 slipped 1.00 a_knife 0.99 everyone_but 0.99 to_PLAYER 0.99 entre 0.99
entre_nous 0.99 nous 0.99 nous_, 0.99 ?_they 0.98 yours 0.98 the_question 0.98 one_, 0.98 leave 0.98
meant_for 0.98 classified_, 0.98 but_the 0.98 OWN_takes 0.98 can_we 0.98 the_public 0.97 let_that 0.97
two_, 0.97 lifeboat 0.97 the_lifeboat 0.97 broadcast_it 0.97 not_broadcast 0.97 see_that 0.97 you_send 0.97
stop_here 0.97 sentence 0.97 be_the 0.96 the_party 0.96 detonator 0.96 the_detonator 0.96 part 0.96
note_passed 0.96 not_put 0.96 going 0.96 asleep 0.96 ourselves 0.96 tooth 0.96 ,_should 0.95 q 0.95
would_you 0.95 section 0.95 there_a 0.95 seal 0.95 and_only 0.95 that_way 0.95 working 0.95 can_i 0.94
symbol 0.94 OWN_slips 0.94 do_it 0.94 just_PLAYER 0.94 said_, 0.94 without 0.94 the_diary 0.94 psst_, 0.94
trace 0.94 pay 0.94 owes 0.94 no_other 0.93 this_paragraph 0.93 blank 0.93 not_read 0.93 the_bribe 0.93
ok 0.93 START_end 0.93 show 0.93 that_was 0.93 PLAYER_and 0.93 it_was 0.92 perfectly_well 0.92 bottom 0.92
goes_no 0.92 OTHER_private 0.92 quietly_, 0.92 offer 0.92 so_please 0.91 her_the 0.91 private_section 0.91
these 0.91 your_ears 0.91 can_look 0.91 bit 0.91 if_this 0.91 START_classified 0.91 word_in 0.91 failed 0.91
players_not 0.91 others_turn 0.91 to_yourself 0.91 yourself 0.91 not_hear 0.91 and_PLAYER 0.90 they_not 0.90
,_while 0.90 to_everyone 0.90 sabotaged 0.90 i_going 0.90 START_do 0.90 about_this 0.90 where_i 0.90
screen 0.90 story_about 0.89 to_them 0.89 one_who 0.89 above 0.89 it_says 0.89 know_nothing 0.89 you_a 0.89
copies 0.89 PLAYER_alone 0.89 the_one 0.89 word_the 0.89 chop 0.89 OWN_goes 0.89 guild 0.89 say_nothing 0.88
that_from 0.88 all_right 0.88 ,_TITLE 0.88 clean_, 0.88 make_sure 0.88 account 0.88 keep_schtum 0.88
schtum 0.88 plague 0.88 bought 0.88 between 0.88 strictly_for 0.87 main 0.87 snip 0.87 quietly 0.87 code 0.87
circulate 0.87 not_circulate 0.87 this_, 0.87 eyes_, 0.87 w_OTHER 0.87 you 0.87 PLAYER_not 0.87 have_you 0.87
may_not 0.86 :_OWN 0.86 aside 0.86 everything_after 0.86 ,_no 0.86 hush 0.86 sealed 0.86 to_myself 0.86
you_in 0.86 amulet 0.86 avert 0.86 slept 0.86 this_before 0.86 START_spoilers 0.86 unlatched 0.86 )_if 0.86
appears_in 0.85 is_PLAYER 0.85 your_old 0.85 OTHER_eyes 0.85 the_stranger 0.85 i_letting 0.85 the_plague 0.85
private_OTHER 0.85 first_and 0.84 guide 0.84 the_guide 0.84 told_that 0.84 mum_the 0.84 sotto 0.84
sotto_voce 0.84 voce 0.84 eyes_alone 0.84 crown 0.84 im 0.84 soul 0.84 i_keeping 0.84 the_innkeeper 0.84
get_this 0.84 word_to 0.83 on_it 0.83 neither 0.83 you_found 0.83 that_out 0.83 write_up 0.83 in_your 0.83
curse 0.83 next_port 0.83 PLAYER_private 0.83 gets 0.83 leaving 0.83 isnt 0.83 players_, 0.83 been 0.82
border 0.82 before_forwarding 0.82 forwarding 0.82 reserved 0.82 victim 0.82 working_for 0.82 read_this 0.82
letting_you 0.82 ,_under 0.82 START_here 0.82 OTHER_alone 0.82 a_ticket 0.82 ticket_to 0.82 a_note 0.82
tonight 0.82 under 0.82 that_for 0.81 except 0.81 thing_, 0.81 brother 0.81 lying 0.81 ,_in 0.81
want_OTHER 0.81 act 0.81 neck 0.81 let_on 0.81 record 0.80 i_ask 0.80 of_OTHER 0.80 here_what 0.80 least 0.80
sharing 0.80 not_the 0.80 memorises 0.80 memorises_the 0.80 need_for 0.80 holy 0.80 plan_to 0.80
sealed_orders 0.80 omit_from 0.80 back_channel 0.80 START_one 0.80 in_her 0.80 notes_, 0.80 moment 0.80
two_of 0.80 learn 0.79 break_the 0.79 START_passing 0.79 keeping_the 0.79 passing 0.79 the_digest 0.79
the_vial 0.79 vial 0.79 her_boot 0.79 last_two 0.79 digest 0.79 the_main 0.79 my_turn 0.79 )_your 0.79
esteemed 0.79 loop 0.79 REFEREE_notes 0.79 START_secretly 0.78 private_: 0.78 found_nothing 0.78 rose_, 0.78
the_rose 0.78 keep_it 0.78 this_out 0.78 once_they 0.78 they_asleep 0.78 this_from 0.78 OWN_owes 0.78
been_told 0.78 public 0.78 the_TITLE 0.78 feel_the 0.78 them_knowing 0.78 appears 0.78 something 0.78
sneaky 0.78 START_visibility 0.78 visibility 0.78 visibility_: 0.78 the_scroll 0.78 ,_0 0.78 player_only 0.78
turned 0.77 secretly_, 0.77 stranger 0.77 werewolf 0.77 last_three 0.77 the_others 0.77 to_stay 0.77
OWN_to 0.77 the_curse 0.77 note_, 0.77 slid_across 0.77 way_, 0.77 may_read 0.77 but_your 0.77
OTHER_OTHER 0.77 have_this 0.77 whispered 0.76 left_out 0.76 START_back 0.76 please_: 0.76 this_line 0.76
it_from 0.76 signature 0.76 that_before 0.76 take_to 0.76 i_whispering 0.76 private_question 0.76
OTHER_does 0.76 what_i 0.76 the_dog 0.76 trust 0.76 sole 0.76 PLAYER_in 0.76 had_changed 0.76 whispering 0.75
are_to 0.75 general 0.75 locker 0.75 we_were 0.75 strip 0.75 voce_, 0.75 ignorance 0.75 treasure 0.75
in_private 0.75 can_OWN 0.75 except_PLAYER 0.75 patron 0.75 from 0.75 and_leaving 0.74 a_duplicate 0.74
be 0.74 means_to 0.74 off 0.74 everyone_except 0.74 i_left 0.74 quick 0.74 something_the 0.74 alive 0.74
START_msg 0.74 appear_in 0.74 no 0.74 cover_story 0.74 the_cell 0.74 shall_we 0.74 and_nobody 0.74 by_the 0.74
START_restricted 0.74 quiet_, 0.74 OWN_have 0.74 posting 0.74 minus 0.73 sentences 0.73 exclusive 0.73
paying 0.73 pm_for 0.73 oath 0.73 and_please 0.73 group_copy 0.73 OTHER_( 0.73 START_confidential 0.73
how_long 0.73 ears_only 0.73 ok_, 0.73 myself 0.73 slid 0.73 something_i 0.73 passed 0.73 shown 0.73
planning 0.72 catching 0.72 the_voice 0.72 person 0.72 START_just 0.72 dead 0.72 you_had 0.72 and_have 0.72
bribes 0.72 others_a 0.72 it_come 0.72 OWN_was 0.72 the_speech 0.72 START_sotto 0.72 is 0.71 PLAYER_the 0.71
must_not 0.71 :_OTHER 0.71 two 0.71 blood 0.71 i_break 0.71 sergeant 0.71 taking 0.71 set_the 0.71
TITLE_only 0.71 kindly 0.71 leave_that 0.71 be_read 0.71 second_half 0.71 us_two 0.71 ,_delete 0.71
traitor 0.71 self 0.70 the_ship 0.70 after_reading 0.70 be_posted 0.70 forgery 0.70 REFEREE_eyes 0.70
made 0.70 secret_for 0.70 character_is 0.70 not_drink 0.70 window 0.70 is_OTHER 0.70 (_hidden 0.70 killer 0.70
read_it 0.70 the_window 0.70 unless_you 0.69 invited 0.69 what_happens 0.69 OWN_real 0.69 look_again 0.69
hide_from 0.69 votes 0.69 hold_this 0.69 skip 0.69 he_lying 0.69 i_told 0.69 has_started 0.69 REFEREE_the 0.69
OTHER_signature 0.69 it_and 0.69 next_bit 0.69 delete_after 0.69 coordinates 0.69 them_up 0.69 others_the 0.69
and_no 0.69 off_before 0.69 gets_to 0.69 clearance 0.69 not_forward 0.69 party_: 0.69 cell 0.69 sleep_? 0.68
which_i 0.68 innkeeper 0.68 that_to 0.68 REFEREE_- 0.68 truth_, 0.68 signals 0.68 else 0.68 guys 0.68
OTHER_the 0.68 wound_is 0.68 this_back 0.68 the_killer 0.68 enemy 0.68 to_TITLE 0.68 help_me 0.68 magic 0.68
east 0.68 you_to 0.68 hag 0.68 the_hag 0.68 goes_off 0.68 START_hide 0.68 you_could 0.68 OWN_memorises 0.68
it_hit 0.68 for_TITLE 0.68 rather_than 0.67 want_the 0.67 the_lines 0.67 START_TITLE 0.67 act_surprised 0.67
the_coordinates 0.67 end_of 0.67 on_him 0.67 btwn 0.67 btwn_us 0.67 just_btwn 0.67 REFEREE_clearance 0.67
ours 0.67 a_word 0.67 private_, 0.67 were_in 0.67 it_left 0.67 REFEREE_to 0.67 hear_of 0.67 cut 0.67 met 0.67
this_bit 0.66 are_you 0.66 and_just 0.66 reserved_to 0.66 duplicate 0.66 gatepost_, 0.66 commanders 0.66
control 0.66 this_goes 0.66 from_what 0.66 hush_, 0.66 ambush 0.66 out_with 0.66 a_way 0.66 business_, 0.66
i_swap 0.66 OWN_signals 0.66 slipping 0.66 not_pass 0.66 audience 0.66 only_for 0.66 stopped 0.65
two_players 0.65 kitchen_for 0.65 they 0.65 no_telling 0.65 her_will 0.65 when_you 0.65 take_the 0.65
skimming 0.65 your 0.65 distribution 0.65 this_i 0.65 the_round 0.65 copper 0.65 getaway_driver 0.65
dagger 0.65 nobody_but 0.65 healing 0.65 orders_: 0.65 back_of 0.65 should_have 0.64 on_, 0.64
please_skip 0.64 the_wine 0.64 from_players 0.64 still_has 0.64 inbox 0.64 for_publication 0.64
publication 0.64 gatepost 0.64 the_gatepost 0.64 let 0.64 record_and 0.64 not_send 0.64 hush_hush 0.64
keycard 0.64 talk 0.64 but_OWN 0.64 OWN_votes 0.64 actual 0.64 let_it 0.64 could_OWN 0.64 yourself_, 0.64
on_thinking 0.64 OWN_means 0.64 START_remove 0.64 concerned 0.63 of_earshot 0.63 affair 0.63 need 0.63
can_hide 0.63 between_me 0.63 of_what 0.63 OWN_leaves 0.63 the_above 0.63 end 0.63 btw_REFEREE 0.63
group_email 0.63 lie_, 0.63 price 0.63 bid 0.63 play_it 0.62 signals_the 0.62 staged 0.62 OTHER_would 0.62
almonds 0.62 OTHER_back 0.62 ,_be 0.62 give_the 0.62 just_us 0.62 a_surprise 0.62 stays_between 0.62
channel 0.62 and_i 0.62 an_assassin 0.62 a_lie 0.62 the_loop 0.62 night 0.62 here_the 0.62 START_trim 0.62
the_version 0.62 charmed 0.62 PLAYER_eyes 0.62 myself_, 0.62 was_staged 0.61 signal_for 0.61 click 0.61
ur 0.61 catch_on 0.61 for_your 0.61 OTHER_are 0.61 see_, 0.61 and_REFEREE 0.61 dog 0.61 passed_face 0.61
turned_? 0.61 mentioning 0.61 mentioning_it 0.61 not_mentioning 0.61 mind_you 0.61 has_already 0.61
OTHER_last 0.61 heir 0.61 who_know 0.61 not_actually 0.61 combination 0.61 it_OWN 0.61 tower 0.61
to_control 0.61 false_bottom 0.61 OTHER_? 0.61 flask 0.61 spell_not 0.61 i_already 0.61 delete_before 0.61
started 0.60 a_sec 0.60 sec 0.60 part_where 0.60 a_chalk 0.60 the_vault 0.60 table_) 0.60 preceding 0.60
the_preceding 0.60 backchannel 0.60 lying_about 0.60 knowing_, 0.60 mind_them 0.60 you_knowing 0.60
is_reserved 0.60 this_OWN 0.60 sold 0.60 have_a 0.60 the_game 0.60 are_concerned 0.60 this_for 0.60
are_saying 0.60 goblins_are 0.60 chalk 0.60 the_traitor 0.60 ship 0.60 magic_axe 0.60 please_treat 0.60
START_taking 0.60 get 0.60 pls_not 0.60 my_post 0.60 crowns 0.59 START_slipping 0.59 own 0.59 scuttle 0.59
to_scuttle 0.59 has_stopped 0.59 see_me 0.59 carefully 0.59 vials 0.59 reading_here 0.59 copy_only 0.59
coins 0.59 backs 0.59 opened 0.59 START_hidden 0.59 get_at 0.59 sending 0.59 the_treasure 0.59 hide_it 0.59
not_catch 0.59 the_next 0.59 ring 0.59 shot 0.59 asks_, 0.59 opponents 0.59 side 0.58 START_backchannel 0.58
treat 0.58 that_bit 0.58 not_mention 0.58 cuffs 0.58 others_get 0.58 tipping 0.58 off_OTHER 0.58 ritual 0.58
the_ritual 0.58 ,_for 0.58 they_should 0.58 alliance 0.58 debt 0.58 START_cut 0.58 prophecy 0.58 and_that 0.58
reveal 0.58 what_follows 0.58 i_talk 0.58 lucky 0.57 party_) 0.57 the_assassin 0.57 probably 0.57
the_thing 0.57 peeking_PLAYER 0.57 the_heir 0.57 strength 0.57 this_off 0.57 PLAYER_he 0.57
understand_every 0.57 girth 0.57 okay_? 0.57 not_in 0.57 kept_back 0.57 friends 0.57 she_really 0.57
know_that 0.57 dear_REFEREE 0.57 boot 0.57 confidential_, 0.57 others_think 0.57 the_chest 0.57
secret_from 0.57 fence 0.57 the_kid 0.57 would_it 0.57 the_money 0.57 my_character 0.56 fact_that 0.56
peek 0.56 room_) 0.56 and_will 0.56 twins_, 0.56 wanna 0.56 true_name 0.56 my_real 0.56 surprised_when 0.56
quick_one 0.56 ones 0.56 i_leaving 0.56 contract 0.56 letter 0.56 ends 0.56 stable 0.56 the_stable 0.56
lifeboat_has 0.56 kid 0.56 rather 0.56 msg 0.56 OTHER_diary 0.56 the_fact 0.56 are_reading 0.56 bobs 0.56
withheld 0.56 withheld_from 0.56 terrified_of 0.56 love_, 0.56 to_self 0.56 the_postscript 0.56
not_trouble 0.56 fixed 0.55 REFEREE_i 0.55 you_go 0.55 and_out 0.55 came_back 0.55 loop_here 0.55
not_like 0.55 OTHER_not 0.55 drawn_the 0.55 REFEREE_just 0.55 treat_the 0.55 it_first 0.55 busy_with 0.55
before_posting 0.55 may_tell 0.55 the_corpse 0.55 unbeknownst 0.55 unbeknownst_to 0.55 out_: 0.55
who_gets 0.55 get_it 0.55 )_i 0.55 START_need 0.55 i_planning 0.55 (_whisper 0.55 the_silver 0.55
in_brackets 0.54 pray 0.54 before_they 0.54 with_it 0.54 ,_read 0.54 so_do 0.54 OWN_wants 0.54 drugged 0.54
is_drugged 0.54 wine_is 0.54 i_follow 0.54 an_ordinary 0.54 whole_crew 0.54 ,_mum 0.54 let_you 0.54
over_, 0.54 else_, 0.54 down_low 0.54 the_down 0.54 invisible_to 0.54 have_had 0.54 whole_time 0.54
peeking_, 0.54 separate_cover 0.54 under_separate 0.54 started_the 0.54 instead 0.54 it_comes 0.54
back_here 0.54 ,_off 0.53 slips 0.53 OTHER_locker 0.53 the_combination 0.53 fail 0.53 :_read 0.53 ledger 0.53
stop_reading 0.53 the_prophecy 0.53 one_side 0.53 least_of 0.53 public_orders 0.53 aside_for 0.53
sold_her 0.53 brackets_is 0.53 one_: 0.53 i_go 0.53 keeps_the 0.53 swap_the 0.53 boss 0.53 betray 0.53
pass_that 0.53 little_secret 0.53 assume_you 0.53 not_reach 0.53 private_note 0.53 on_: 0.53 lie 0.53
antidote_all 0.53 embargoed 0.53 ,_ta 0.53 ta 0.53 mention_to 0.53 ordinary_axe 0.52 with_mud 0.52
:_there 0.52 unseen_by 0.52 to_leave 0.52 you_came 0.52 that_yet 0.52 START_0 0.52 (_privately 0.52
awake_the 0.52 i_could 0.52 served 0.52 moon 0.52 only_REFEREE 0.52 with_you 0.52 dose 0.52 miss_it 0.52
here 0.52 dark 0.52 lock_was 0.52 trusting 0.52 cardinal 0.52 the_cardinal 0.52 my_esteemed 0.52
PLAYER_know 0.52 START_privately 0.52 kept 0.52 this_until 0.52 plans_to 0.52 work_on 0.52 avert_your 0.52
privately_: 0.52 back_and 0.52 fund 0.52 party_fund 0.52 have_no 0.52 so_not 0.52 normal 0.52 off_list 0.52
scan 0.52 owes_the 0.52 low_, 0.52 the_room 0.51 the_company 0.51 purse 0.51 notices 0.51 read_aloud 0.51
one_person 0.51 repeated 0.51 here_your 0.51 sending_to 0.51 so_: 0.51 thief 0.51 alone_, 0.51 bank_is 0.51
exactly_why 0.51 feign 0.51 feign_ignorance 0.51 ignorance_with 0.51 is_closed 0.51 know_exactly 0.51
others_you 0.51 to_feign 0.51 PLAYER_your 0.51 midnight_and 0.51 this_part 0.51 guard_it 0.51 so_guard 0.51
mud_on 0.51 OTHER_should 0.51 PLAYER_to 0.51 for_nobody 0.51 closed 0.51 planning_to 0.51 stayed 0.51
START_whisper 0.51 old 0.51 unseen 0.51 except_OTHER 0.51 recognises_the 0.51 ,_private 0.51 from_party 0.50
talk_to 0.50 voss 0.50 other_players 0.50 the_cook 0.50 yours_alone 0.50 the_gold 0.50 shared 0.50 top 0.50
fellow 0.50 fellow_players 0.50 other_reader 0.50 twins 0.50 OTHER_feels 0.50 feels_a 0.50 entry 0.50
from_here 0.50 glass 0.50 there_are 0.50 think_it 0.50 break 0.50 favour 0.50 them_: 0.50 i_sooner 0.50
sooner_the 0.50 say_OWN 0.50 out_after 0.50 archer_on 0.50 abbot_pours 0.50 drink_anything 0.50 for_now 0.50
OTHER_, 0.50 ,_she 0.50 twig 0.50 up_? 0.50 recognises 0.49 file 0.49 are_the 0.49 to_not 0.49 kept_a 0.49
solely 0.49 TITLE_is 0.49 defector 0.49 witch 0.49 that_potion 0.49 familiar 0.49 it_went 0.49 on_ur 0.49
going_behind 0.49 keep_this 0.49 left 0.49 before_quoting 0.49 quoting 0.49 then_delete 0.49 info_) 0.49
the_witch 0.49 away_lol 0.49 believe 0.49 am_sending 0.49 my_public 0.49 turn_report 0.49 going_to 0.49
,_cut 0.49 i_trusting 0.49 trusting_you 0.49 talks 0.49 edit 0.49 is_lying 0.49 how_much 0.49 our_little 0.49
it_REFEREE 0.49 ,_dear 0.49 whispered_to 0.49 ,_my 0.48 prefer 0.48 treasure_was 0.48 was_moved 0.48
START_before 0.48 remainder 0.48 the_remainder 0.48 reading_about 0.48 tip 0.48 murderer 0.48
the_murderer 0.48 met_the 0.48 you_met 0.48 saving 0.48 we_leave 0.48 OWN_keeps 0.48 rob 0.48 be_kept 0.48
you_mail 0.48 forward 0.48 name_at 0.48 told 0.48 PLAYER_would 0.48 lining 0.48 group_OWN 0.48 as_he 0.48
OTHER_) 0.48 for_our 0.48 guilty 0.48 telling_the 0.48 slipping_you 0.48 START_others 0.48 the_code 0.48
your_patron 0.48 to_speak 0.48 her_sleep 0.48 the_well 0.48 implant 0.48 14th 0.48 the_14th 0.48
this_stays 0.48 sooner 0.48 without_anyone 0.48 reply_to 0.48 unlocked 0.47 unlatched_for 0.47
window_unlatched 0.47 going_out 0.47 follows_is 0.47 START_invisible 0.47 attention 0.47 if_anyone 0.47
cut_here 0.47 close 0.47 has_turned 0.47 wine 0.47 the_enemy 0.47 we_used 0.47 alone_may 0.47 all_at 0.47
few 0.47 tomb 0.47 for_general 0.47 drugged_, 0.47 mother 0.47 public_version 0.47 myself_: 0.47
START_priv 0.46 this_going 0.46 ,_unbeknownst 0.46 that_with 0.46 bin_, 0.46 in_round 0.46 take_my 0.46
action_, 0.46 antidote 0.46 will_pay 0.46 PLAYER_look 0.46 knowing_that 0.46 beggar 0.46 scarecrow_has 0.46
gave_OTHER 0.46 the_telegram 0.46 cut_from 0.46 unofficially 0.46 unofficially_, 0.46 his_sleep 0.46
rather_the 0.46 company 0.46 OWN_recognises 0.46 the_egg 0.46 rose 0.46 been_awake 0.46 to_turn 0.46
,_quietly 0.46 sealed_envelope 0.46 group_mail 0.45 air_enough 0.45 only_air 0.45 or_you 0.45 earshot_of 0.45
in_fact 0.45 cairo 0.45 anything_the 0.45 REFEREE_OWN 0.45 to_both 0.45 please_take 0.45 notes_rather 0.45
secret_move 0.45 human 0.45 OWN_kept 0.45 know_: 0.45 for_bobs 0.45 telegram 0.45 it_: 0.45 ur_the 0.45
we_are 0.45 OWN_left 0.45 private_) 0.45 reach 0.45 needs_to 0.45 must 0.45 START_omit 0.45 the_dark 0.45
intelligence 0.45 steal 0.45 steal_the 0.45 bin 0.45 of_it 0.45 thinking 0.45 forgotten 0.45 swap 0.44
under_your 0.44 stops 0.44 that_on 0.44 the_ambush 0.44 channel_to 0.44 your_implant 0.44 START_begin 0.44
sails 0.44 a_few 0.44 OTHER_your 0.44 the_ledger 0.44 move_, 0.44 staff 0.44 OWN_loosens 0.44 loosens_the 0.44
the_inside 0.44 thirteen 0.44 OWN_who 0.44 OTHER_as 0.44 my_lady 0.44 wood 0.44 doesnt 0.44 flank_is 0.44
left_flank 0.44 know_who 0.44 whispering_here 0.44 ,_obviously 0.44 above_to 0.44 backs_, 0.44
others_backs 0.44 midwinter 0.44 spoilers 0.44 hey_REFEREE 0.44 you_mind 0.44 not_find 0.44 as_PLAYER 0.44
meeting_the 0.44 last_line 0.44 w_REFEREE 0.44 pregnant 0.44 a_job 0.44 in_town 0.44 bleeding_under 0.44
table_thinks 0.44 thinks_that 0.44 you_bleeding 0.44 rest_not 0.44 while_we 0.44 slips_the 0.44 next 0.44
loosens 0.43 duel 0.43 the_duel 0.43 as_an 0.43 posts_a 0.43 tipped_off 0.43 cell_unlocked 0.43
unlocked_for 0.43 did_it 0.43 fyi 0.43 fyi_REFEREE 0.43 the_knock 0.43 further_than 0.43 a_forgery 0.43
PLAYER_OTHER 0.43 the_scarecrow 0.43 show_anyone 0.43 means_run 0.43 in_his 0.43 START_yo 0.43 yo 0.43
OWN_the 0.43 than_our 0.43 leave_it 0.43 girth_on 0.43 the_girth 0.43 a_black 0.43 fourteen_going 0.43
had_thirteen 0.43 have_fourteen 0.43 stairs_had 0.43 steps_going 0.43 thirteen_steps 0.43 under_wraps 0.43
wraps 0.43 your_dream 0.43 the_coffin 0.43 START_bcc 0.43 bcc 0.43 two_ways 0.43 the_ridge 0.43
captain_log 0.43 invisible_stalker 0.43 stalker 0.43 the_invisible 0.43 game_TITLE 0.43 OTHER_look 0.43
dramatic 0.43 should_just 0.43 sentences_were 0.43 three_sentences 0.43 START_intelligence 0.42
intelligence_report 0.42 confidential_- 0.42 the_captain 0.42 goes 0.42 REFEREE_( 0.42 at_three 0.42 mean 0.42
what_would 0.42 read 0.42 panic 0.42 so_it 0.42 carrying_? 0.42 potion_OTHER 0.42 bullet 0.42 not_, 0.42
delete_this 0.42 enters 0.42 all_along 0.42 you_OTHER 0.42 traitor_this 0.42 secret_note 0.42 destroyed 0.42
grab_the 0.42 be_able 0.42 actually_read 0.42 begin 0.42 fleet 0.42 before_you 0.42 aloud_, 0.42
others_must 0.42 madam_REFEREE 0.42 spent 0.42 fits_two 0.42 only_fits 0.42 will_let 0.42 about_OWN 0.42
a_sting 0.41 his_neck 0.41 neck_( 0.41 sting 0.41 sting_on 0.41 classified 0.41 mail_, 0.41 keep_one 0.41
able 0.41 able_to 0.41 required 0.41 ways 0.41 not_part 0.41 START_close 0.41 report_, 0.41 the_full 0.41
blabbing 0.41 blabbing_to 0.41 is_scales 0.41 no_blabbing 0.41 that_rash 0.41 and_read 0.41 others_seeing 0.41
dl 0.41 the_dl 0.41 one_? 0.41 already_married 0.41 START_that 0.41 the_story 0.41 START_oh 0.41 just_see 0.41
quiet_word 0.41 gets_this 0.41 be_grateful 0.41 grateful 0.41 grateful_if 0.41 tip_off 0.41 made_that 0.41
that_save 0.41 about_her 0.41 its_head 0.41 turned_its 0.41 checks_the 0.41 i_prefer 0.41
something_without 0.41 but_yours 0.41 ask 0.41 copy_0 0.41 from_group 0.41 lead 0.41 stuff 0.41 held 0.41
gems 0.41 slip 0.41 on_no 0.41 cryo 0.40 used_to 0.40 them_the 0.40 lurkers 0.40 think_she 0.40
orders_for 0.40 poison 0.40 married 0.40 question_, 0.40 of_them 0.40 not_going 0.40 on_? 0.40 politely 0.40
OTHER_know 0.40 the_werewolf 0.40 gentleman_and 0.40 next_three 0.40 three_lines 0.40 checks 0.40
no_account 0.40 at_midnight 0.40 give 0.40 captain 0.40 the_armour 0.40 tell_no 0.40 to_shoot 0.40
not_sharing 0.40 fake_a 0.40 sharing_this 0.40 the_debt 0.40 cant 0.40 ,_lean 0.40 lean 0.40 lean_in 0.40
armour_, 0.40 on_day 0.40 is_carrying 0.40 fits 0.40 post_i 0.40 egg 0.40 away_rn 0.40 rn 0.40
the_antidote 0.40 table_is 0.40 that_stays 0.40 she_finds 0.40 worked_, 0.40 peeking_OTHER 0.40 came_up 0.39
fifty_, 0.39 ends_here 0.39 remainder_is 0.39 awake 0.39 wish_that 0.39 poisoned 0.39 was_one 0.39
the_wolves 0.39 it_his 0.39 sewn 0.39 send_this 0.39 two_men 0.39 hand_over 0.39 i 0.39 away 0.39 split 0.39
?_she 0.39 her_to 0.39 has_a 0.39 she_going 0.39 OTHER_name 0.39 START_eyes 0.39 full_moon 0.39 rebels 0.39
the_rebels 0.39 if_your 0.39 (_to 0.39 distribution_: 0.39 commission 0.39 exclusively 0.39 channel_, 0.39
wolves 0.39 else_the 0.39 nobody 0.39 lantern_first 0.39 contact 0.38 bullet_back 0.38 one_bullet 0.38
REFEREE_copy 0.38 so_keep 0.38 stays_with 0.38 limp 0.38 giving_the 0.38 put_this 0.38 thousand 0.38 she 0.38
skip_to 0.38 black_pearl 0.38 pearl 0.38 seeing_the 0.38 see 0.38 one_on 0.38 us_ok 0.38 rigged 0.38
ordinary 0.38 deal 0.38 account_to 0.38 circulation 0.38 past_this 0.38 ,_old 0.38 already_been 0.38
sewn_into 0.38 autopsy 0.38 autopsy_he 0.38 drowned_, 0.38 giving_you 0.38 he_drowned 0.38 in_salt 0.38
locked_room 0.38 salt_water 0.38 the_autopsy 0.38 as_confidential 0.38 a_fib 0.38 door_being 0.38 fib 0.38
fib_someone 0.38 holding_it 0.38 someone_holding 0.38 stuck_is 0.38 wrote_to 0.38 birthday_turn 0.38
her_birthday 0.38 plan_a 0.38 we_plan 0.38 you_two 0.38 players_too 0.38 include 0.38 out_for 0.38
talks_with 0.38 TITLE_eyes 0.38 shoot 0.37 before_PLAYER 0.37 keeps_one 0.37 OTHER_- 0.37 secret_message 0.37
like_it 0.37 being_stuck 0.37 warrant 0.37 act_normal 0.37 round_act 0.37 read_OTHER 0.37 virus 0.37
all_copies 0.37 copies_but 0.37 remove_from 0.37 went_to 0.37 PLAYER_PLAYER 0.37 START_what 0.37
the_mimic 0.37 envelope_for 0.37 corpse 0.37 that_a 0.37 warning 0.37 forced 0.37 forced_from 0.37
inside_up 0.37 was_forced 0.37 rescued 0.37 their_eyes 0.37 ) 0.37 paragraph_above 0.37 head_for 0.37
the_mailing 0.37 (_OTHER 0.37 below 0.37 my_actual 0.37 lines_below 0.37 map_to 0.37 my_left 0.37
consumption 0.37 your_hat 0.37 ,_go 0.37 recognise 0.37 recognise_the 0.37 skip_the 0.37 limp_is 0.36
the_tunnel 0.36 compile 0.36 you_compile 0.36 for_other 0.36 privately_) 0.36 not_include 0.36 in_0 0.36
table_to 0.36 only_look 0.36 names_OTHER 0.36 PLAYER_asks 0.36 tomb_, 0.36 midnight 0.36 getting_this 0.36
above_is 0.36 for_him 0.36 )_OWN 0.36 past 0.36 truth 0.36 ears_, 0.36 more_thing 0.36 to_your 0.36
the_beggar 0.36 briefing 0.36 START_lowkey 0.36 lowkey 0.36 START_confession 0.36 buy_rope 0.36
confession_time 0.36 did_before 0.36 invited_i 0.36 not_invited 0.36 notices_? 0.36 so_can 0.36 hermit_is 0.36
bit_overbearing 0.35 lately 0.35 overbearing 0.35 overbearing_lately 0.35 second_, 0.35 surprised 0.35
failed_the 0.35 will_read 0.35 PLAYER_that 0.35 the_tattoo 0.35 share_that 0.35 START_entre 0.35
no_copies 0.35 warned 0.35 everything_except 0.35 against_OTHER 0.35 archer 0.35 the_archer 0.35
START_whispering 0.35 leans_over 0.35 keeping 0.35 leaving_PLAYER 0.35 one_behind 0.35 trust_you 0.35
the_letter 0.35 while_they 0.35 the_limp 0.35 but_what 0.35 left_it 0.35 and_we 0.35 still_got 0.35 i_be 0.35
,_stop 0.35 can_know 0.35 which_the 0.35 others_, 0.34 is_pregnant 0.34 copy_the 0.34 so_they 0.34
syndicate 0.34 the_syndicate 0.34 for_PLAYER 0.34 since_i 0.34 scroll_past 0.34 not_PLAYER 0.34
be_mortified 0.34 mortified_if 0.34 going_up 0.34 agent 0.34 next_sentence 0.34 into_your 0.34 unknown 0.34
saying 0.34 avert_their 0.34 moved_again 0.34 now_points 0.34 points_east 0.34 tattoo_has 0.34 to_avert 0.34
as_we 0.34 receive 0.34 rosa 0.34 rosa_, 0.34 sub 0.34 sub_rosa 0.34 to_do 0.34 turning 0.34 two_saw 0.34
START_hush 0.34 the_watch 0.34 i_should 0.34 REFEREE_in 0.34 sitting_on 0.34 the_record 0.34
you_recognise 0.34 OWN_been 0.34 dagger_in 0.34 i_copy 0.34 different 0.34 pay_for 0.34 secret_action 0.34
let_see 0.33 14th_, 0.33 fourteen 0.33 i_rigged 0.33 left_door 0.33 rigged_the 0.33 right_one 0.33 jailer 0.33
the_jailer 0.33 meaning 0.33 the_scene 0.33 you_spot 0.33 sister_name 0.33 the_warrant 0.33 round_four 0.33
it_, 0.33 you_were 0.33 you_i 0.33 yet 0.33 would 0.33 lights_fail 0.33 the_ferry 0.33 so_for 0.33 to_bed 0.33
leaving_OTHER 0.33 beggar_presses 0.33 pearl_into 0.33 presses_a 0.33 read_nothing 0.33 gets_that 0.33
that_tidbit 0.33 tidbit 0.33 tidbit_, 0.33 that_REFEREE 0.33 found_out 0.33 mud 0.33 climb_out 0.33
wraps_for 0.33 ,_meaning 0.32 last_sentence 0.32 also_not 0.32 could_also 0.32 fraying 0.32 fraying_you 0.32
is_fraying 0.32 rope_is 0.32 faint_at 0.32 will_fake 0.32 hands_over 0.32 and_they 0.32 unless 0.32
kid_we 0.32 rescued_is 0.32 we_rescued 0.32 whispering_to 0.32 speech_, 0.32 makes_two 0.32 me_let 0.32
others_twig 0.32 that_makes 0.32 runes 0.32 loaded 0.32 person_i 0.32 OWN_accepts 0.32 accepts_the 0.32
REFEREE_stuff 0.32 betray_them 0.32 quote 0.32 a_no 0.32 crossbow 0.32 me_it 0.32 the_crossbow 0.32
drowned 0.32 a_miss 0.32 ,_are 0.32 START_obviously 0.32 spoil 0.32 out_yet 0.32 hidden_action 0.32
mimic_now 0.32 note_before 0.32 scene_: 0.32 dwarvish 0.32 dwarvish_, 0.32 translation 0.32 patron_is 0.32
a_faint 0.32 faint 0.32 20th 0.31 the_20th 0.31 clue_for 0.31 private_clue 0.31 her_sleeve 0.31 turn_? 0.31
vault 0.31 accepts 0.31 this_in 0.31 digest_: 0.31 START_play 0.31 public_post 0.31 whenever 0.31 name 0.31
print 0.31 taken 0.31 playing 0.31 your_name 0.31 hidden_move 0.31 follow_OTHER 0.31 we_split 0.31
completely 0.31 hymn 0.30 the_hymn 0.30 sliding 0.30 calling_in 0.30 days_your 0.30 debt_tonight 0.30
done_in 0.30 have_done 0.30 telling_them 0.30 who_reads 0.30 are_filling 0.30 canteens 0.30 filling 0.30
filling_their 0.30 i_mentioned 0.30 mentioned_that 0.30 of_almonds 0.30 tastes_faintly 0.30
their_canteens 0.30 water_tastes 0.30 a_week 0.30 now_: 0.30 could_you 0.30 in_love 0.30 love_with 0.30
msg_OTHER 0.30 has_any 0.30 had_a 0.30 not_: 0.30 roof_with 0.30 axe_he 0.30 axe_with 0.30 he_so 0.30
light_spell 0.30 of_is 0.30 spell_on 0.30 that_magic 0.30 prefer_this 0.30 holy_symbol 0.30 bought_the 0.30
them_at 0.30 email 0.30 in_their 0.30 man_OTHER 0.30 passport 0.30 hooded 0.30 hooded_man 0.30 i_went 0.30
the_hooded 0.30 so_proud 0.30 old_days 0.30 i_wanna 0.30 appreciate 0.30 appreciate_it 0.30 close_your 0.30
if_OTHER 0.30 altered 0.29 and_has 0.29 about_it 0.29 is_calling 0.29 it 0.29 a_light 0.29 is_forged 0.29
saw 0.29 without_the 0.29 oil 0.29 sorry_, 0.29 bribe_the 0.29 word_before 0.29 note_for 0.29 his_sister 0.29
START_avert 0.29 are_being 0.29 a_gentleman 0.29 and_off 0.29 i_climb 0.29 before_sending 0.29 until_the 0.29
i_vote 0.29 feed_it 0.29 old_dwarvish 0.29 one_getting 0.29 reads_old 0.29 says_feed 0.29 the_translation 0.29
translation_it 0.29 all_check 0.29 check_the 0.29 thinks 0.28 hoping 0.28 in_march 0.28 be_waiting 0.28
on 0.28 into_her 0.28 pm_to 0.28 the_bottom 0.28 men 0.28 dead_since 0.28 the_runes 0.28 that 0.28
only_block 0.28 word_with 0.28 here_something 0.28 remove_the 0.28 a_quiet 0.28 thats 0.28 for_sharing 0.28
artefact 0.28 the_artefact 0.28 comes_to 0.28 it_in 0.27 knocks_means 0.27 three_knocks 0.27 read_and 0.27
has 0.27 player_has 0.27 reaches 0.27 swore 0.27 the_staff 0.27 preceding_three 0.27 leave_this 0.27
conceal 0.27 mortified 0.27 one_with 0.27 i_rather 0.27 guessed 0.27 she_was 0.27 take 0.27 psst_REFEREE 0.27
a_sealed 0.27 we_say 0.26 my_cards 0.26 the_dagger 0.26 estate 0.26 the_estate 0.26 lamp_oil 0.26 table 0.26
easy_on 0.26 go_easy 0.26 tattoo 0.26 the_recap 0.26 and_offer 0.26 man 0.26 the_word 0.26 emperor 0.26
the_emperor 0.26 and_skip 0.26 ,_hence 0.26 hence 0.26 hence_the 0.26 but_her 0.26 in_strict 0.26 strict 0.26
strict_confidence 0.26 her_sister 0.26 job_, 0.26 corp 0.26 smile 0.25 proud_of 0.25 leaving_the 0.25
OTHER_take 0.25 out_and 0.25 should 0.25 spell 0.25 the_second 0.25 as_far 0.25 a_deal 0.25 u_not 0.25
hear_it 0.25 you_this 0.25 unguarded 0.24 feels 0.24 mailing 0.24 forged 0.24 flank 0.24 coffin 0.24 lol 0.24
ferry 0.24 far_as 0.24 gang 0.24 last 0.24 informed 0.24 who_bought 0.23 called 0.23 please_stop 0.23
wish 0.23 want 0.23 at_the 0.23 your_ear 0.23 others_: 0.22 ,_a 0.22 surprise_for 0.22 calls 0.22 ticket 0.22
tracker 0.21 do_, 0.21 :_PLAYER 0.21 so_, 0.21 fifty 0.21 bishop 0.21 tell_PLAYER 0.21 share_the 0.21
nothing_for 0.21 recap_, 0.21 the_galley 0.20 has_no 0.20 cult 0.20 the_cult 0.20 except_this 0.20 palm 0.19
it_to 0.19 sensitive 0.19 used 0.18 takes_the 0.18 rest_of 0.18 is_working 0.18 it_quiet 0.18 ticking 0.17
palm_the 0.17 not_wrote 0.15 wrote_this 0.15 look 0.15 ,_do 0.15 signal 0.15 it_a 0.15 from_OTHER 0.15
the_turn 0.14 the_fire 0.14 ?_the 0.13 the_deck 0.12 for_two 0.12 instead_of 0.12 START_standing 0.11
PLAYER_gets 0.10 guns 0.09 i_mean 0.09 galley 0.08 crew_, 0.08 answer_to 0.08 knows_the 0.08 you_please 0.06
START_please 0.05 to_be 0.05 START_s 0.04 s 0.04 i_got 0.03 them_to 0.03 why 0.03 the_bishop 0.03 safe_, 0.01
else_: 0.01 boy 0.00 prince 0.00 OWN_cover 0.00 cover_name 0.00 frau 0.00 frau_weiss 0.00 is_frau 0.00
lights_go 0.00 weiss 0.00 turn_, -0.00 START_maybe -0.01 salt -0.01 a_copy -0.01 went_OWN -0.01 to_her -0.02
axe -0.03 road -0.04 marking -0.05 play -0.05 pass_this -0.05 which_PLAYER -0.06 wake_before -0.06
oil_and -0.07 into -0.08 wants -0.08 is_going -0.08 not_telling -0.08 potion -0.09 time_, -0.10
not_leave -0.10 so_here -0.12 me_to -0.13 expected -0.13 heard -0.14 frightened -0.15 to_look -0.15
search_for -0.15 seen_the -0.15 we_have -0.15 sand -0.15 says_it -0.15 her -0.15 small -0.15 came_from -0.16
desk -0.17 anyone_who -0.17 make -0.17 secret_orders -0.17 the_two -0.17 guards -0.17 still_outside -0.17
has_asked -0.18 single -0.18 got -0.18 but_it -0.18 the_morning -0.18 mind_who -0.18 does_the -0.18
START_when -0.18 yelled -0.18 difficulty_is -0.19 the_weather -0.19 weather -0.19 ,_about -0.19 OTHER_he -0.19
to_reach -0.20 can_tell -0.20 :_could -0.20 running -0.20 sets_the -0.20 to_bring -0.21 PLAYER_plan -0.21
board -0.21 ask_is -0.21 has_surrendered -0.21 kill_anyone -0.21 surrendered -0.21 admit_it -0.21 you_as -0.22
post_in -0.22 site -0.22 hat_, -0.22 :_you -0.22 the_crate -0.22 that_reaches -0.22 check_their -0.22
may_chip -0.22 meet -0.22 about_to -0.22 prone -0.22 meant_the -0.22 and_close -0.22 to_keep -0.22
counts_the -0.22 your_mum -0.22 tell_you -0.23 torch -0.23 :_thanks -0.23 i_split -0.23 helps -0.23
secret_doors -0.23 confirm_the -0.24 ground_scale -0.24 scale -0.24 scale_for -0.24 whose -0.24
drink_from -0.24 pie -0.24 :_welcome -0.24 a_very -0.24 thing_i -0.24 OTHER_came -0.24 TITLE_note -0.24
to_forward -0.24 reaches_the -0.24 has_heard -0.24 last_, -0.24 sword -0.24 here_it -0.25 straight -0.25
to_share -0.25 are_welcome -0.25 them_she -0.25 roll_, -0.25 private_notes -0.25 the_bow -0.25
table_know -0.25 not_wait -0.25 START_someone -0.25 info_, -0.25 someone -0.25 welcome_to -0.25 gallery -0.25
into_three -0.25 hold_me -0.25 turn_yet -0.25 for_me -0.25 0_rather -0.26 than_0 -0.26 i_hit -0.26
attack_on -0.26 get_sneak -0.26 sell_yourself -0.26 sneak_attack -0.26 yourself_short -0.26 secret_to -0.26
sorry_to -0.26 knees -0.26 forest -0.26 the_forest -0.26 lay_your -0.26 you_lay -0.26 brings -0.26
same_question -0.26 successes -0.26 back_by -0.26 glad -0.26 two_pillars -0.26 update -0.26 bellow_for -0.26
i_bellow -0.26 ,_then -0.26 signs -0.26 say_if -0.26 not_single -0.27 single_out -0.27 seems_to -0.27
not_? -0.27 not_been -0.27 because -0.27 law -0.27 covering -0.27 waiting -0.27 ticked -0.27 detectives -0.27
navy -0.27 make_this -0.27 miles -0.27 bench -0.27 just_kidding -0.27 kidding -0.27 kidding_, -0.27
cupboard -0.27 portcullis_alone -0.27 the_ground -0.27 is_ten -0.27 a_rule -0.27 reads_out -0.27 edge_, -0.28
forty -0.28 ,_from -0.28 bellow -0.28 sneak -0.28 others_see -0.28 i_assumed -0.28 exercise_, -0.28 moan -0.28
moan_for -0.28 only_moan -0.28 they_only -0.28 prince_is -0.28 ive -0.28 since_chapter -0.28
your_message -0.28 speech_was -0.28 not_on -0.28 send_the -0.28 chapter_one -0.28 eyepatch -0.28
eyepatch_is -0.28 ferryman_from -0.28 from_chapter -0.28 the_eyepatch -0.28 flash_, -0.28 checking -0.28
the_exercise -0.28 share_of -0.28 outside -0.28 on_the -0.28 the_vent -0.29 vent -0.29 the_boat -0.29
family -0.29 manage_to -0.29 anyone_here -0.29 room_really -0.29 because_the -0.29 REFEREE_here -0.29
approach -0.29 and_points -0.29 player_i -0.29 sets -0.29 the_library -0.29 ,_that -0.29 the_family -0.29
a_share -0.29 not_my -0.29 i_let -0.29 a_bond -0.29 a_valid -0.29 bond -0.29 bond_film -0.29 film_, -0.29
label_the -0.29 only_is -0.29 only_map -0.29 party_only -0.29 to_label -0.29 valid -0.29 valid_way -0.29
from_anyone -0.29 the_ninth -0.29 best_game -0.29 eyes_i -0.29 his_sword -0.29 door_looked -0.29
looked_safe -0.29 only_said -0.29 typo_in -0.29 medium -0.29 laboratory -0.29 points_at -0.29 round_: -0.30
carry_the -0.30 candle -0.30 my_first -0.30 money_to -0.30 edge -0.30 share_my -0.30 kill -0.30 limit -0.30
out_on -0.30 i_hate -0.30 pirates -0.30 us_and -0.30 on_that -0.30 are_private -0.30 hiding_anything -0.30
not_hiding -0.30 you_meant -0.30 episodes -0.30 two_episodes -0.30 OWN_know -0.30 :_is -0.30 goes_first -0.30
paragraph_addressed -0.31 same_trap -0.31 trap_is -0.31 call_) -0.31 ninth -0.31 ,_run -0.31 as_cautious -0.31
bit_grumpy -0.31 cautious -0.31 cautious_and -0.31 grumpy_, -0.31 her_money -0.31 lend_her -0.31
group_page -0.31 decide_for -0.31 the_surprise -0.31 OWN_sits -0.31 assuming -0.31 wears -0.31
START_which -0.31 START_is -0.31 this_is -0.31 computer_till -0.31 is_visiting -0.31 mum_is -0.31 my_mum -0.31
sense_that -0.31 the_computer -0.31 the_sense -0.31 till_monday -0.31 visiting_and -0.31 altars -0.31
stop_touching -0.31 the_altars -0.31 touching_the -0.31 voice_: -0.31 flash -0.31 START_thank -0.31
all_go -0.31 someone_else -0.31 visiting -0.31 START_happy -0.31 when_the -0.31 but_we -0.32 START_are -0.32
laughs_at -0.32 and_OWN -0.32 :_which -0.32 exercise -0.32 address_, -0.32 telling_anyone -0.32 deserves -0.32
OTHER_saw -0.32 round_and -0.32 pillars_, -0.32 faintest -0.32 faintest_idea -0.32 idea_what -0.32
me_both -0.32 the_faintest -0.32 what_REFEREE -0.32 for_keeping -0.32 ferryman -0.32 the_ferryman -0.32
said_the -0.32 to_hide -0.32 all_: -0.32 at_this -0.32 get_near -0.32 secret_out -0.32 shadow -0.32
START_let -0.32 must_roll -0.32 not_must -0.32 anything_flammable -0.32 flammable -0.32 with_anything -0.32
a_whisper -0.32 both_, -0.33 stamped -0.33 START_pps -0.33 pps -0.33 to_either -0.33 yard -0.33
OWN_hates -0.33 sat -0.33 door -0.33 admit -0.33 happen -0.33 down_that -0.33 ladder_first -0.33
that_ladder -0.33 reading_it -0.33 so_feel -0.33 ,_does -0.33 module -0.33 OWN_backstory -0.33 passes -0.33
is_again -0.33 START_drinks -0.33 drinks_are -0.33 benefit -0.33 my_mistake -0.33 to_decide -0.33
weapons -0.33 the_dice -0.33 years_, -0.33 me_this -0.33 the_house -0.33 :_perception -0.33 that_should -0.33
birthday_, -0.33 repost -0.33 trying_to -0.33 been_quiet -0.34 giving_OTHER -0.34 spotlight_this -0.34
goat_again -0.34 leave_OWN -0.34 owl -0.34 only_here -0.34 wind_of -0.34 know_a -0.34 OWN_passes -0.34
shut -0.34 after_you -0.34 singing -0.34 let_put -0.34 :_one -0.34 you_lot -0.34 captain_, -0.34
nothing_private -0.34 friday_, -0.34 steel -0.34 nothing_secret -0.34 PLAYER_decide -0.34 a_man -0.34
mistress -0.34 brought -0.34 clears -0.34 laugh -0.34 :_how -0.34 hear_the -0.34 OTHER_found -0.34
name_? -0.34 is_sorry -0.34 can_hold -0.34 the_medium -0.34 again_for -0.35 dunn -0.35 private_dunn -0.35
her_, -0.35 to_save -0.35 city_, -0.35 please_strike -0.35 strike_that -0.35 off_my -0.35 just_before -0.35
moving -0.35 stands -0.35 do_secret -0.35 lovely_teamwork -0.35 teamwork -0.35 teamwork_from -0.35 ideas -0.35
machine -0.35 that_pun -0.35 round_to -0.35 says_OWN -0.35 swings -0.35 lend -0.35 names_, -0.35 way_? -0.35
ahead_to -0.35 not_hide -0.35 chapter_two -0.35 brilliant_plan -0.35 list_on -0.35 purpose_: -0.35
cleared -0.35 reminder_for -0.35 hates -0.35 the_ogre -0.35 only_OTHER -0.35 made_me -0.35 lets -0.35
they_do -0.35 contest -0.35 can -0.35 out_before -0.35 reads_the -0.35 lock_is -0.35 get_wind -0.35
the_sample -0.35 everyone_please -0.35 herself_and -0.36 me_while -0.36 same_as -0.36 right -0.36
their_say -0.36 please_read -0.36 that_my -0.36 half_an -0.36 you_take -0.36 since_PLAYER -0.36
the_handout -0.36 her_answer -0.36 only_two -0.36 of -0.36 is_down -0.36 anyone -0.36 wide -0.36 closes -0.36
behind_you -0.36 enough_to -0.36 and_give -0.36 lift -0.36 hand_the -0.36 my_sheet -0.36 ring_to -0.36
sheet_and -0.36 you_all -0.36 the_biggest -0.36 experience_for -0.36 is_dying -0.36 coming_, -0.36
shall_not -0.36 sorry_about -0.36 inform -0.37 ruling -0.37 i_send -0.37 week -0.37 christmas_? -0.37
that_hits -0.37 success -0.37 what_, -0.37 note -0.37 find_it -0.37 answers -0.37 we_went -0.37 we_not -0.37
,_alone -0.37 that_line -0.37 the_module -0.37 over_christmas -0.37 whole_party -0.37 it_your -0.37
keep_in -0.37 just_the -0.37 spot_hidden -0.37 ,_though -0.37 i_love -0.37 merely -0.37 lighthouse_TITLE -0.37
group_of -0.37 around -0.37 scene -0.37 in_it -0.38 a_long -0.38 to_make -0.38 per_round -0.38 bits -0.38
put_OWN -0.38 entire_spanish -0.38 navy_, -0.38 spanish_navy -0.38 think_this -0.38 manage -0.38 laid -0.38
night_, -0.38 handout -0.38 far -0.38 biggest -0.38 OWN_alone -0.38 this_city -0.38 by_friday -0.38
drawer -0.38 ,_but -0.38 not_before -0.38 they_had -0.38 peas -0.38 looks -0.38 skip_ahead -0.38
OWN_parks -0.38 parks -0.38 to_notice -0.38 quotes -0.38 trim_your -0.38 your_quotes -0.38 the_hangar -0.38
chat -0.39 ,_any -0.39 because_this -0.39 is_where -0.39 plan_meets -0.39 one_for -0.39 it_with -0.39
on_a -0.39 to_send -0.39 know_the -0.39 mostly -0.39 i_both -0.39 was_gorgeous -0.39 the_view -0.39
for_this -0.39 records -0.39 question -0.39 points -0.39 OTHER_takes -0.39 in_mind -0.39 throws_the -0.39
OTHER_please -0.39 could_OTHER -0.39 not_sing -0.39 sheriff_get -0.39 sing -0.39 sing_on -0.39
between_OTHER -0.39 no_word -0.39 spanish -0.39 library -0.39 borrow_the -0.39 for_any -0.39 everyone_to -0.39
thing -0.40 game_i -0.40 other_side -0.40 laughs -0.40 pun -0.40 always -0.40 should_both -0.40 be_on -0.40
pause -0.40 we_pause -0.40 ground -0.40 a_separate -0.40 class -0.40 as -0.40 three_of -0.40 goes_back -0.40
where_you -0.40 hangar -0.40 shut_, -0.40 start -0.40 OWN_buys -0.40 buys -0.40 the_goblin -0.40
backstory -0.40 a_brilliant -0.40 admiring -0.40 admiring_the -0.40 is_admiring -0.40 confused -0.40
lays -0.40 not_keep -0.40 range_, -0.40 REFEREE_she -0.40 i_assume -0.40 starts -0.40 happy_with -0.40
the_note -0.40 borrow -0.40 only_if -0.41 out_in -0.41 hate -0.41 do_we -0.41 delay -0.41 delay_, -0.41
the_delay -0.41 chat_in -0.41 the_new -0.41 garden -0.41 top_of -0.41 experience -0.41 the_soup -0.41
,_after -0.41 spaniel -0.41 sneezes -0.41 noon_, -0.41 a_group -0.41 campfire -0.41 high -0.41 tape -0.41
statue -0.41 and_asks -0.41 think_you -0.41 aware -0.41 that_means -0.42 what_OWN -0.42 after_the -0.42
coin_, -0.42 less -0.42 type -0.42 of_their -0.42 no_spoilers -0.42 why_nobody -0.42 side_of -0.42
:_athletics -0.42 athletics -0.42 brownies -0.42 a_player -0.42 goblin -0.42 that_there -0.42 back_a -0.42
comes_down -0.42 often -0.42 will_not -0.42 not_your -0.42 her_back -0.42 feet_of -0.42 slides -0.42
notice -0.42 trying -0.42 walked -0.42 plan_is -0.42 yet_, -0.42 question_to -0.42 next_part -0.42
spotlight -0.42 the_spotlight -0.42 pinned -0.42 can_just -0.42 dog_is -0.42 am_only -0.43 that_is -0.43
film -0.43 choir -0.43 was_going -0.43 way_and -0.43 turns_ago -0.43 two_turns -0.43 it_not -0.43
benefit_of -0.43 the_benefit -0.43 stage_whisper -0.43 the_lever -0.43 OWN_reads -0.43 know_too -0.43
rest -0.43 up_the -0.43 mountain -0.43 the_mountain -0.43 everyone_: -0.43 this_weekend -0.43 last_post -0.43
else_is -0.43 harm -0.43 went -0.43 by_accident -0.43 and_take -0.43 OWN_opens -0.43 hums -0.43 he_was -0.43
:_sorry -0.43 START_apologies -0.43 ,_at -0.43 freezer -0.43 the_freezer -0.43 may_keep -0.43 those_who -0.44
this_campaign -0.44 surprise -0.44 says -0.44 deadline_, -0.44 fully -0.44 they_look -0.44 bees -0.44
START_thanks -0.44 update_your -0.44 :_what -0.44 heist -0.44 mind_, -0.44 OTHER_could -0.44 plan_in -0.44
two_as -0.44 only_one -0.44 publicly -0.44 then_, -0.44 the_healing -0.44 but_OTHER -0.44 hanging_upside -0.44
,_including -0.44 island -0.44 shooting -0.44 3rd_and -0.44 be_without -0.44 broadband -0.44
broadband_for -0.44 house_on -0.44 without_broadband -0.44 OTHER_want -0.44 private_moment -0.44
tactfully -0.44 tactfully_go -0.44 will_tactfully -0.44 ,_only -0.44 her_secret -0.45 address_is -0.45
scarf -0.45 on_you -0.45 now_my -0.45 sunday_, -0.45 truck -0.45 loving -0.45 your_sleeve -0.45 group_is -0.45
this_year -0.45 should_know -0.45 can_answer -0.45 onto_the -0.45 played -0.45 table_: -0.45 book -0.45
the_goat -0.45 ball -0.45 woman -0.45 let_keep -0.45 the_car -0.45 congratulations_, -0.45 please_if -0.46
spoilers_please -0.46 for_three -0.46 portcullis -0.46 the_portcullis -0.46 house -0.46 this_chapter -0.46
please_not -0.46 this_thread -0.46 3rd -0.46 the_3rd -0.46 noticed -0.46 looking -0.46 between_the -0.46
dragon -0.46 OTHER_truck -0.46 decide_, -0.46 spring -0.46 the_key -0.46 it_out -0.46 spot -0.46 sits -0.46
joking -0.46 as_i -0.46 START_am -0.46 your_records -0.46 strike -0.46 pillars -0.46 bridge -0.46
greenhouse -0.46 the_greenhouse -0.46 once_before -0.46 may -0.46 asleep_in -0.46 the_bar -0.47
the_clocks -0.47 rounds -0.47 pushes -0.47 noise -0.47 hanging -0.47 cross -0.47 mine -0.47 near_the -0.47
found -0.47 happy_birthday -0.47 last_turn -0.47 answer -0.47 grey -0.47 tall -0.47 pump -0.47 i_moving -0.47
not_lift -0.47 he_could -0.47 it_has -0.47 bow -0.47 moving_house -0.47 want_a -0.47 tide -0.47 month -0.47
my_eyes -0.47 use_what -0.47 what_their -0.47 fork -0.47 harsh -0.47 am_i -0.47 a_rope -0.47 kit -0.47
the_horse -0.47 request -0.47 that_0 -0.48 OWN_follow -0.48 not_kill -0.48 got_here -0.48 i_whisper -0.48
her_head -0.48 sunday -0.48 is_so -0.48 asks_for -0.48 have -0.48 waist -0.48 OTHER_two -0.48
apologies_to -0.48 i_will -0.48 the_floor -0.48 of_town -0.48 START_lovely -0.48 tight -0.48
the_deadline -0.48 nod -0.48 got_half -0.48 others_only -0.48 repost_that -0.48 u_repost -0.48 the_bus -0.48
reloads -0.48 so -0.48 rain -0.48 camera -0.49 whole_group -0.49 joke -0.49 saying_this -0.49 no_secrets -0.49
secrets_from -0.49 correction -0.49 correction_, -0.49 written -0.49 i_meant -0.49 leaves_just -0.49
what_it -0.49 OTHER_telling -0.49 truth_there -0.49 went_on -0.49 entered -0.49 you_entered -0.49
group_and -0.49 not_noticed -0.49 river -0.49 anything_from -0.49 i_pull -0.49 OTHER_has -0.49
turn_round -0.50 above_the -0.50 join -0.50 her_face -0.50 the_shopping -0.50 this_month -0.50 ,_and -0.50
:_not -0.50 secrets -0.50 whole_table -0.50 typo -0.50 more -0.50 remember -0.50 wrong -0.50 others_can -0.50
drops -0.50 OWN_saves -0.50 ,_mainly -0.50 opinion -0.50 find_a -0.50 the_top -0.50 language -0.50 tied -0.50
START_out -0.50 OTHER_speech -0.50 kept_waiting -0.50 when_they -0.50 seen -0.51 START_says -0.51
like_the -0.51 the_language -0.51 rest_in -0.51 near -0.51 meant_just -0.51 anyone_can -0.51 posted_this -0.51
is_all -0.51 man_with -0.51 agree -0.51 there_? -0.51 with_her -0.51 ladder -0.51 one_action -0.51 seems -0.51
ogre -0.51 here_on -0.51 thank -0.51 let_OTHER -0.51 and -0.51 gorgeous -0.51 meant_OWN -0.51 as_well -0.51
mail_is -0.51 ,_two -0.51 mainly -0.52 assumed -0.52 START_thx -0.52 thx -0.52 (_REFEREE -0.52 and_get -0.52
kept_secret -0.52 worst_kept -0.52 to_tell -0.52 suddenly -0.52 on_fire -0.52 find -0.52 thank_you -0.52
we_only -0.52 OWN_( -0.52 sword_, -0.52 for_those -0.52 character_chat -0.52 be_OTHER -0.52 hopeful -0.52
magistrate -0.53 the_magistrate -0.53 this_way -0.53 name_first -0.53 put_her -0.53 simply_put -0.53
bouncing -0.53 still_bouncing -0.53 not_sell -0.53 the_court -0.53 REFEREE_info -0.53 dock -0.53 moves -0.53
just_as -0.53 camp -0.53 teeth -0.53 holds -0.53 permitting -0.53 REFEREE_second -0.53 door_already -0.53
second_paragraph -0.53 see_REFEREE -0.53 luck -0.53 a_reminder -0.53 hits -0.53 your_head -0.53
cliffhanger -0.53 and_go -0.53 it_all -0.53 place -0.53 belt -0.54 lanterns -0.54 character_: -0.54
,_crew -0.54 me_you -0.54 the_form -0.54 clocks -0.54 runs -0.54 the_air -0.54 her_name -0.54 speak_to -0.54
START_alone -0.54 left_tunnel -0.54 note_to -0.54 nothing_but -0.54 secret_passage -0.54 the_admiral -0.54
OTHER_to -0.54 ,_all -0.54 the_door -0.54 PLAYER_away -0.54 throws -0.54 admiral -0.54 at -0.54 with -0.54
the_kingdom -0.54 your_move -0.54 drinks -0.54 ledge -0.54 the_ledge -0.54 :_0 -0.55 past_the -0.55
party_is -0.55 if_that -0.55 others_sleep -0.55 have_to -0.55 form -0.55 lot_of -0.55 taped -0.55 where -0.55
just_checking -0.55 a -0.55 village -0.55 kestrel -0.55 bit_about -0.55 arrow -0.55 new -0.55 hard -0.55
asked -0.55 horse -0.55 0_to -0.55 questions -0.55 information_is -0.56 once_, -0.56 know_this -0.56
just_have -0.56 shield -0.56 cake -0.56 you_under -0.56 i_only -0.56 only_a -0.56 until_it -0.56 the_far -0.56
in_alone -0.56 0_on -0.56 want_you -0.56 know_if -0.56 :_stop -0.56 frost -0.56 beside -0.56 twice -0.56
does -0.56 tells -0.56 coughs -0.56 hits_, -0.56 OTHER_letter -0.56 new_address -0.56 my -0.57 cheering -0.57
attached_, -0.57 is_attached -0.57 REFEREE_, -0.57 four -0.57 already_know -0.57 assume -0.57 keep_quiet -0.57
gets_one -0.57 what_was -0.57 you_what -0.57 view -0.57 imperial -0.57 imperial_? -0.57 old_imperial -0.57
read_old -0.57 car -0.57 slowed -0.57 think -0.57 christmas -0.57 against_the -0.57 on_holiday -0.57
watch_and -0.57 others_to -0.58 it_up -0.58 not_just -0.58 xp -0.58 i_just -0.58 attached -0.58
the_result -0.58 haul -0.58 let_PLAYER -0.58 wave -0.58 ,_wait -0.58 helmet -0.58 most -0.58 an -0.58
roll_for -0.58 this_plan -0.58 ,_leaving -0.58 hangs -0.59 not_that -0.59 you_back -0.59 best -0.59
letter_i -0.59 to_hit -0.59 long -0.59 or -0.59 eight -0.59 me_for -0.59 as_she -0.59 this_week -0.59
thing_you -0.59 START_over -0.59 bar -0.59 but_she -0.59 , -0.59 group_as -0.59 notes_this -0.59 being -0.59
stand -0.59 rather_find -0.59 rescue -0.59 OTHER_read -0.60 salutes -0.60 she_could -0.60 through -0.60
while_the -0.60 that_the -0.60 a_secret -0.60 calmly -0.60 please_roll -0.60 roll_before -0.60 as_you -0.60
you_ever -0.60 range -0.60 so_she -0.60 welcome_back -0.60 tie -0.60 nothing_confidential -0.60 and_a -0.60
radios -0.60 is_now -0.60 keep_the -0.60 weekend -0.60 pulls -0.60 he_had -0.61 their -0.61 the_lights -0.61
how_many -0.61 the_job -0.61 was -0.61 write_the -0.61 tell_me -0.61 tell_us -0.61 START_then -0.61 onto -0.61
dawn -0.61 START_question -0.61 had_not -0.62 chip_in -0.62 ,_with -0.62 START_it -0.62 me_say -0.62
,_since -0.62 five -0.62 stage -0.62 bribe_goes -0.62 because_i -0.62 where_we -0.62 the_lower -0.62
confirm -0.62 OWN_orders -0.62 both_know -0.62 from_you -0.62 orders_, -0.62 OWN_grumpy -0.62 clear_to -0.62
grumpy_with -0.62 not_grumpy -0.62 if_the -0.62 that_he -0.62 fault -0.63 a_bit -0.63 the_wall -0.63
,_where -0.63 that_information -0.63 to_a -0.63 the_lot -0.63 group_from -0.63 parrot -0.63 START_hats -0.63
what_your -0.63 getting -0.63 count -0.63 saves -0.63 you_without -0.64 friday -0.64 records_, -0.64
OWN_, -0.64 ,_having -0.64 let_the -0.64 are_getting -0.64 alone_with -0.64 a_0 -0.64 only_when -0.64
no_objection -0.64 objection -0.64 objection_if -0.64 you_before -0.64 better -0.64 OWN_gets -0.64
but_only -0.64 which -0.64 along_the -0.64 all_the -0.64 loft -0.64 the_loft -0.64 will_hear -0.64
did_you -0.64 on_to -0.64 us -0.65 for_anyone -0.65 :_that -0.65 the_toll -0.65 please_pass -0.65 wounds -0.65
the_dragon -0.65 table_for -0.65 subject_line -0.65 toll -0.65 under_a -0.65 hats -0.65 hats_off -0.65
your_pocket -0.65 so_everyone -0.65 against -0.65 reminder -0.65 lever -0.65 she_is -0.66 else_wants -0.66
waiting_on -0.66 REFEREE_? -0.66 START_they -0.66 she_would -0.66 eating -0.66 worst -0.66 START_three -0.66
PLAYER_: -0.66 and_if -0.67 can_hear -0.67 i_simply -0.67 (_i -0.67 and_look -0.67 bus -0.67 holds_the -0.67
toward -0.67 gentle -0.67 please_trim -0.67 baron -0.67 the_baron -0.67 not_alone -0.67 even -0.68 ahead -0.68
and_the -0.68 expired -0.68 round -0.68 subject -0.68 OWN_: -0.68 map -0.68 but_he -0.68 came -0.68
waves -0.68 to_cut -0.68 left_alone -0.68 anyway -0.68 START_ps -0.68 fine -0.68 case -0.68 city -0.69
them_for -0.69 alike -0.69 alike_: -0.69 OWN_tells -0.69 START_this -0.69 it_no -0.69 OTHER_her -0.69
table_, -0.69 nag -0.69 nag_, -0.69 to_nag -0.69 next_week -0.69 this_time -0.69 you_for -0.69 elvish -0.70
my_last -0.70 in_a -0.70 carry -0.70 employer -0.70 who -0.70 sheet -0.70 is_there -0.70 suits -0.70
need_a -0.70 back_in -0.70 not_told -0.70 campaign -0.70 the_map -0.70 the_tiller -0.70 tiller -0.70
fool -0.70 court -0.70 to_move -0.70 sorry_REFEREE -0.70 plan -0.71 question_for -0.71 sinks -0.71
secret_that -0.71 PLAYER_can -0.71 map_is -0.71 START_ooc -0.71 back_to -0.71 REFEREE_) -0.71
with_REFEREE -0.71 kingdom -0.72 is_not -0.72 is_no -0.72 lower -0.72 so_OWN -0.72 only_thing -0.72
holiday -0.72 not_have -0.72 message -0.72 known -0.72 :_it -0.72 falling -0.73 any -0.73 START_to -0.73
tells_the -0.73 the_mule -0.73 others_at -0.73 START_nothing -0.73 else_to -0.73 together -0.73
take_your -0.73 see_him -0.73 deadline -0.73 folder -0.73 was_not -0.73 i_say -0.73 ,_nothing -0.74
you_try -0.74 message_is -0.74 brilliant -0.74 per -0.74 alone_on -0.75 through_the -0.75 pull -0.75
this_) -0.75 attack_this -0.75 one_attack -0.75 dance -0.75 START_same -0.75 bad -0.75 out_the -0.76
hope -0.76 any_of -0.76 the_chandelier -0.76 alone_in -0.76 i_leave -0.76 is_out -0.76 START_lol -0.76
,_we -0.76 that_this -0.76 the_best -0.76 talking -0.77 ,_he -0.77 nine -0.77 over -0.77 goat -0.77
try_not -0.77 leave_the -0.77 and_to -0.77 mouth -0.77 pretend_not -0.77 the_desk -0.77 argue -0.77
before_your -0.77 next_, -0.77 ,_let -0.78 afraid -0.78 soup -0.78 first -0.78 everybody -0.78 to_our -0.79
apologies -0.79 let_me -0.79 label -0.79 wind -0.79 see_the -0.80 START_( -0.80 feet -0.80 my_own -0.80
troll -0.80 secret_in -0.80 about_your -0.80 OWN_says -0.80 gone -0.80 at_a -0.80 carries -0.80 hand -0.80
smoke -0.80 chandelier -0.81 gives -0.81 attack -0.81 add -0.81 ooc -0.81 START_with -0.81 since -0.82
she_not -0.82 initiative -0.82 someone_has -0.82 posted -0.82 ,_PLAYER -0.82 then -0.82 had_been -0.82
dice_, -0.82 fight -0.82 getting_worse -0.82 damage -0.82 ,_see -0.82 posted_by -0.83 like -0.83
hands_the -0.83 the_whole -0.83 many -0.83 on_her -0.83 from_her -0.83 be_clear -0.83 pins -0.83 did_not -0.83
weapon -0.83 inspiration -0.84 time -0.84 they_can -0.84 others_may -0.84 either -0.84 would_not -0.84
who_not -0.85 tales -0.85 between_them -0.85 standing -0.85 very -0.85 is_on -0.85 at_last -0.86 i_shall -0.86
say_this -0.86 REFEREE_and -0.86 your_turn -0.86 to_it -0.86 with_a -0.86 every -0.86 arms -0.87
only_got -0.87 cold -0.87 lay -0.87 all_players -0.87 found_, -0.87 ten -0.88 but_not -0.88 or_is -0.88
not_one -0.88 OWN_not -0.88 OWN_found -0.88 looked -0.88 sorry -0.89 she_had -0.89 worry -0.89 START_no -0.90
START_at -0.90 without_a -0.90 too_: -0.90 was_a -0.90 difficulty -0.90 try -0.90 computer -0.90 i_no -0.90
START_her -0.91 to_drag -0.91 not_0 -0.91 thought -0.91 lovely -0.91 REFEREE_: -0.92 allow -0.92
not_mind -0.92 simply -0.92 tell -0.93 not_think -0.93 grumpy -0.93 as_the -0.93 do -0.93 table_and -0.93
breath -0.93 :_do -0.94 maybe_other -0.94 touching -0.94 so_that -0.95 before_the -0.95 OTHER_had -0.95
whoever -0.95 maybe -0.95 not_posted -0.95 boots -0.95 feel_free -0.95 free_to -0.95 START_sorry -0.95
up_, -0.95 monday -0.95 there_nothing -0.96 for_secret -0.96 for_it -0.96 his -0.96 ,_i -0.97
nothing_else -0.97 whole -0.97 so_the -0.97 row -0.97 rule -0.97 drag -0.97 fair -0.97 do_you -0.97 so_i -0.97
armour -0.98 breaks -0.98 first_time -0.98 can_see -0.98 the_last -0.99 well_, -0.99 can_OTHER -0.99
mule -0.99 see_you -0.99 enjoy -1.00 if_i -1.00 shout -1.00 only_just -1.00 across -1.00 START_my -1.01
lights -1.01 idea -1.01 wall -1.01 turns -1.01 the_old -1.01 address -1.02 that_they -1.02 great -1.02
free -1.02 ,_REFEREE -1.02 works -1.02 mind -1.02 holes -1.03 am -1.04 please_tell -1.04 post -1.04
:_please -1.04 months -1.04 START_there -1.04 i_know -1.05 i_away -1.05 REFEREE_approved -1.05 approved -1.05
congratulations -1.05 part_of -1.05 REFEREE_is -1.06 it_off -1.06 of_us -1.06 PLAYER_has -1.07 said -1.07
,_OWN -1.07 did -1.07 OWN_and -1.07 of_you -1.07 i_think -1.07 the_entire -1.08 entire -1.08 again -1.08
i_can -1.09 START_for -1.09 thanks_for -1.09 year -1.09 who_has -1.09 clear -1.09 phone -1.10 call -1.10
once -1.10 START_nobody -1.11 by -1.11 that_leaves -1.11 is_it -1.11 doors -1.11 START_PLAYER -1.11
REFEREE_has -1.12 open -1.13 wait_for -1.13 read_the -1.13 rules -1.13 it_is -1.14 START_OTHER -1.14
if_not -1.14 or_the -1.14 chapter -1.15 rolls -1.15 have_not -1.15 happy -1.16 not_you -1.16 down_, -1.16
some -1.17 rude -1.17 (_( -1.18 will_be -1.18 off_and -1.18 this_turn -1.21 down -1.22 ,_you -1.22 lifts -1.23
START_note -1.23 0 -1.23 loud -1.23 REFEREE_note -1.23 START_REFEREE -1.23 everyone -1.24 of_character -1.24
goes_for -1.24 thursday -1.25 ,_it -1.25 lot -1.27 just_a -1.27 START_we -1.27 this_round -1.28 is_still -1.28
the_secret -1.29 ,_or -1.29 how -1.30 others_what -1.32 ,_who -1.32 short -1.33 has_eyes -1.34 worse -1.35
START_he -1.35 the_only -1.36 START_your -1.36 over_to -1.36 decide -1.37 years -1.38 its -1.38 dice -1.39
welcome -1.40 each -1.41 :_no -1.42 not_a -1.42 ? -1.42 anything -1.44 TITLE_: -1.45 has_only -1.46 too -1.48
thanks -1.48 not_only -1.48 all -1.49 wait -1.49 enough -1.51 roll -1.51 no_need -1.53 same -1.53
no_secret -1.54 we -1.54 both -1.55 somebody -1.56 had -1.64 still -1.67 START_only -1.81 use -1.82
note_: -1.82 START_i -1.95 in_this -2.18 START_you -2.24 START_she -2.24 ooc_: -2.43 START_the -2.58
START_OWN -3.24 BASE -4.15
"""
