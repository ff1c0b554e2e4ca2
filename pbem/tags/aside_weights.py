"""The weights of aside_scores.py. `python -m tests.bench.asides` writes this file."""

WEIGHTS = """
REFEREE 2.67 not_for 2.45 PLAYER 2.12 TITLE 2.06 privately 2.01 this 1.98 REFEREE_only 1.96 just_for 1.78
START_secret 1.68 copy 1.66 players 1.66 version 1.51 before 1.49 word 1.48 private 1.46 only_, 1.45
no_one 1.44 ,_on 1.39 confidential 1.38 only 1.38 others_, 1.34 following 1.29 lines 1.29 :_the 1.29
bribe 1.29 not 1.28 telling 1.26 private_to 1.24 w 1.22 :_she 1.22 and_me 1.22 : 1.22 confidence 1.21
PLAYER_only 1.21 nobody_else 1.20 others_not 1.20 OTHER_only 1.20 START_w 1.19 out_of 1.18 START_off 1.17
actually 1.15 the_following 1.15 remove 1.15 not_share 1.14 eyes 1.14 real 1.13 - 1.13 whisper 1.12
off_the 1.12 the_rest 1.11 invisible 1.11 follows 1.10 player 1.09 for_REFEREE 1.08 report 1.07 please 1.07
is_a 1.07 you_alone 1.07 personal 1.06 pls 1.06 you_and 1.06 not_let 1.05 (_secret 1.05 :_OWN 1.04
START_one 1.03 secretly 1.03 keep_that 1.02 false 1.01 OTHER 1.01 ,_here 1.00 paragraph 1.00 hidden 1.00
off 1.00 not_to 1.00 envelope 0.99 confidence_, 0.97 (_private 0.97 withhold 0.96 leave 0.96 a_note 0.95
end 0.95 show 0.95 in_your 0.94 really 0.94 other 0.94 for_OTHER 0.93 look_away 0.93 owes 0.93 ( 0.92
strictly 0.92 the_table 0.92 secret 0.91 just_between 0.91 can_you 0.91 alone_: 0.90 only_) 0.90 reading 0.90
me_and 0.90 is_in 0.90 whisper_to 0.89 without 0.89 in_her 0.89 ,_privately 0.89 these 0.88 up_: 0.88
from 0.88 knife 0.88 and_PLAYER 0.88 only_: 0.87 self 0.87 leaving 0.87 no_peeking 0.87 peeking 0.87
worked 0.85 started 0.85 START_ok 0.85 fake 0.85 account 0.85 and_no 0.84 sidebar 0.84 and_nobody 0.84
START_strictly 0.84 except 0.84 stays 0.83 :_my 0.83 story_about 0.83 other_two 0.83 section 0.83
START_end 0.83 part 0.83 i_ask 0.82 on_OTHER 0.82 the_public 0.82 scroll 0.82 rather 0.82 code 0.82
START_pls 0.81 classified_, 0.81 a_surprise 0.81 START_pm 0.81 pm 0.81 START_under 0.81 i_keeping 0.80
on_this 0.80 in_confidence 0.80 not_show 0.80 delete 0.80 OTHER_private 0.80 withhold_from 0.80
PLAYER_not 0.80 skip 0.79 is_to 0.79 and_not 0.79 priv 0.79 START_withhold 0.79 between_us 0.79 is_for 0.79
psst 0.78 sending 0.78 hush_hush 0.78 TITLE_to 0.78 the_group 0.78 and_you 0.78 one_else 0.78 copies 0.77
behind 0.77 signature 0.77 OWN_has 0.77 not_want 0.77 this_, 0.77 sealed 0.77 aside 0.77 dagger 0.76
PLAYER_or 0.76 i_telling 0.76 )_) 0.76 the_dark 0.76 this_not 0.76 START_keep 0.76 word_in 0.75 START_top 0.75
public 0.75 OTHER_player 0.75 the_TITLE 0.75 under 0.75 but_the 0.75 screen 0.74 that_for 0.74 OTHER_or 0.74
or_PLAYER 0.74 hidden_from 0.74 must 0.74 one_, 0.74 that_out 0.74 restricted 0.74 ,_for 0.74 would 0.74
,_while 0.74 portion 0.74 passed 0.74 or_OTHER 0.73 table_gets 0.73 :_your 0.73 between_ourselves 0.73
ourselves 0.73 ourselves_, 0.73 the_screen 0.73 ?_OWN 0.73 not_put 0.73 but 0.73 publish 0.73 off_, 0.73
it_was 0.73 seal 0.72 obviously 0.72 thing_, 0.72 alone 0.72 do_not 0.72 i_want 0.72 at_the 0.72 dark 0.71
this_going 0.71 this_out 0.71 inbox 0.71 the_witch 0.71 trust 0.70 name_is 0.70 diary 0.70 read_on 0.70
OWN_slips 0.70 and_just 0.70 PLAYER_and 0.70 ok 0.70 screen_: 0.70 you_the 0.70 play_it 0.69 you_a 0.69
above 0.69 assassin 0.69 OWN_owes 0.69 alive 0.69 sentence 0.69 REFEREE_whisper 0.69 REFEREE_eyes 0.69
else_, 0.69 that_from 0.68 witch 0.68 hush 0.68 ,_secretly 0.68 privately_, 0.68 find_out 0.68 pay 0.68
please_: 0.68 redact 0.67 players_not 0.67 two 0.67 asks_, 0.67 publish_the 0.67 let_that 0.67 the_queen 0.67
a_word 0.67 a_sec 0.67 sec 0.67 relay 0.67 names 0.67 must_not 0.66 just_so 0.66 bit 0.66 note_passed 0.66
us_, 0.66 restricted_to 0.66 you_send 0.66 between 0.66 one_who 0.66 sidebar_, 0.66 just_PLAYER 0.66
START_confidentially 0.66 confidentially 0.66 confidentially_, 0.66 herself 0.65 captain 0.65 START_psst 0.65
close 0.65 surprise 0.65 u 0.65 im 0.64 snip 0.64 clue 0.64 broadcast 0.64 the_seal 0.64 the_real 0.64
,_should 0.64 START_do 0.64 have_a 0.64 is_your 0.64 PLAYER_alone 0.64 not_tell 0.64 circulate 0.64
not_circulate 0.64 and_REFEREE 0.63 truth 0.63 us_two 0.63 meant_for 0.63 OWN_to 0.63 it_the 0.63 slips 0.63
brother 0.63 under_your 0.63 REFEREE_notes 0.63 what_i 0.63 memorises 0.63 memorises_the 0.63 omit 0.62
to_self 0.62 already 0.62 recognises 0.62 the_cell 0.62 story 0.62 forward 0.62 detonator 0.62
the_detonator 0.62 next 0.62 that_last 0.62 one_to 0.62 folded 0.62 guild 0.62 no 0.62 cursed 0.62 look 0.62
lifeboat 0.61 the_lifeboat 0.61 the_one 0.61 note_for 0.61 eyes_alone 0.61 get_this 0.61 behind_the 0.61
it_: 0.61 the_ship 0.61 until_the 0.61 while_i 0.61 recognises_the 0.61 bought 0.61 table_not 0.61 spare 0.60
off_list 0.60 chop 0.60 sneaky 0.60 stayed 0.60 holy 0.60 entre 0.59 entre_nous 0.59 nous 0.59 nous_, 0.59
just_us 0.59 OWN 0.59 in_private 0.59 shall_we 0.59 has_the 0.59 surprise_for 0.59 started_the 0.59
would_you 0.59 sample 0.59 read 0.59 could_OWN 0.58 has_no 0.58 forgery 0.58 whispering 0.58 cell 0.58
can_we 0.58 START_while 0.58 whispered 0.58 prefer 0.58 sharing 0.58 keeping_the 0.58 not_read 0.58
START_msg 0.57 playing 0.57 my_turn 0.57 i_swap 0.57 may_read 0.57 all_right 0.57 combination 0.57
the_combination 0.57 failed 0.57 seeing 0.57 player_only 0.57 tell_no 0.56 mum_the 0.56 the_bribe 0.56
the_second 0.56 no_further 0.56 the_two 0.56 START_whisper 0.56 that_yet 0.56 top 0.56 this_paragraph 0.56
REFEREE_- 0.56 going_out 0.56 should_just 0.56 queen 0.56 down_low 0.56 low_, 0.56 the_down 0.56 mailing 0.56
i_trust 0.56 further 0.56 slip 0.56 OWN_memorises 0.55 OWN_recognises 0.55 we_are 0.55 START_confidential 0.55
ooc_, 0.55 that 0.55 control 0.55 has_been 0.55 owes_the 0.55 to_one 0.55 heir 0.55 the_corpse 0.55
PLAYER_private 0.55 as_far 0.55 far_as 0.55 folded_note 0.55 window 0.55 letter 0.54 guys 0.54 where_i 0.54
just_see 0.54 PLAYER_in 0.54 gets_to 0.54 see_that 0.54 to_PLAYER 0.54 i_went 0.54 quietly 0.54 the_story 0.54
,_TITLE 0.54 want_the 0.54 others_get 0.53 psst_, 0.53 START_spoilers 0.53 START_need 0.53 w_OTHER 0.53
the_window 0.53 cut_this 0.53 take_the 0.53 you_mind 0.53 quietly_, 0.53 she_has 0.53 treat 0.53
this_stays 0.53 top_secret 0.53 rather_the 0.53 postscript 0.53 private_: 0.53 i_rather 0.53 everyone_but 0.53
one_: 0.53 not_actually 0.53 -_the 0.53 START_sealed 0.52 solely 0.52 info_) 0.52 who_gets 0.52 with_you 0.52
not_forward 0.52 only_you 0.52 treaty 0.52 here 0.52 trace 0.52 something_without 0.52 the_crown 0.52
business 0.52 record_and 0.52 been 0.52 OTHER_( 0.51 forgery_and 0.51 let_them 0.51 feel_the 0.51 loop 0.51
this_information 0.51 cut 0.51 START_would 0.51 backchannel 0.51 off_before 0.50 this_bit 0.50 trap 0.50
tonight 0.50 sent 0.50 shared 0.50 grab_the 0.50 START_secretly 0.50 hold_this 0.50 TITLE_only 0.50
please_skip 0.50 means_to 0.50 to_yourself 0.50 enemy 0.50 everyone_except 0.50 between_me 0.50 can_look 0.49
)_if 0.49 sister 0.49 face_down 0.49 it_first 0.49 OWN_left 0.49 yours 0.49 victim 0.49 OTHER_back 0.49
the_wine 0.49 wine 0.49 group_OWN 0.49 away 0.49 i_leaving 0.49 true 0.49 (_hidden 0.49 crowns 0.49 later 0.49
msg 0.49 write 0.49 little 0.49 the_heir 0.48 OWN_means 0.48 remainder 0.48 the_remainder 0.48
OTHER_diary 0.48 posting 0.48 strip 0.48 the_next 0.48 PLAYER_eyes 0.48 REFEREE_to 0.48 else 0.48 avert 0.48
avert_your 0.48 be_mortified 0.48 mortified_if 0.48 is_an 0.48 whole_crew 0.48 START_whatever 0.48
secret_for 0.48 START_can 0.48 held 0.48 lying 0.48 leave_that 0.48 goes_no 0.48 hush_, 0.48 sotto 0.48
sotto_voce 0.48 voce 0.48 locker 0.48 quick 0.47 egg 0.47 keep_this 0.47 recognise 0.47 recognise_the 0.47
yourself_, 0.47 rigged 0.47 privately_: 0.47 your_eyes 0.47 pray 0.47 reading_here 0.47 that_before 0.47
the_bishop 0.47 yourself 0.47 START_that 0.47 who_started 0.47 isnt 0.47 OWN_keeps 0.47 this_line 0.47
for_publication 0.47 publication 0.47 you_two 0.47 go_out 0.47 break_the 0.47 skimming 0.46 ears_only 0.46
are_to 0.46 )_your 0.46 boot 0.46 neither 0.46 lying_about 0.46 the_players 0.46 OWN_was 0.46 it_REFEREE 0.46
notes_rather 0.46 btw 0.46 private_section 0.46 act_surprised 0.46 surprised 0.46 grab 0.46 general 0.46
note_, 0.46 if_this 0.46 the_word 0.46 voce_, 0.46 two_, 0.46 distribution 0.46 act 0.46 others 0.46
ambush 0.46 keep_schtum 0.45 schtum 0.45 under_the 0.45 reply_to 0.45 look_again 0.45 guns 0.45
commanders 0.45 second 0.45 are_you 0.45 ok_, 0.45 gets 0.45 drop 0.45 votes 0.45 not_the 0.45 flank 0.45
unlocked 0.45 marks 0.45 everything_after 0.45 alibi 0.45 is_working 0.45 know_, 0.45 passing 0.45
reserved 0.44 reserved_to 0.44 ,_least 0.44 least 0.44 least_of 0.44 this_in 0.44 lies 0.44 keeps_one 0.44
,_old 0.44 love_, 0.44 blood 0.44 ,_delete 0.44 OWN_can 0.44 for_you 0.44 secret_from 0.44 talks 0.44
START_hush 0.44 crown 0.44 START_privately 0.44 group_copy 0.44 is_alive 0.43 staged 0.43 i_got 0.43
party_: 0.43 hide_from 0.43 plague 0.43 the_plague 0.43 nothing_for 0.43 the_party 0.43 )_i 0.43
OTHER_feels 0.43 feels_a 0.43 server 0.43 the_assassin 0.43 on_purpose 0.43 purpose 0.43 her_boot 0.43
pm_for 0.43 every_word 0.43 word_the 0.43 to_know 0.43 preceding 0.43 the_preceding 0.43 below 0.43
person 0.43 START_hide 0.43 leaving_the 0.43 myself 0.43 the_others 0.43 digest 0.42 the_digest 0.42
fleet 0.42 be_grateful 0.42 grateful 0.42 grateful_if 0.42 anybody_else 0.42 learn 0.42 (_privately 0.42
players_, 0.42 but_your 0.42 a_forgery 0.42 only_for 0.42 file 0.42 exclusively 0.42 i_could 0.42 fifty_, 0.42
to_everyone 0.42 side 0.42 palm 0.42 vials 0.42 knowing 0.42 asleep 0.42 not_hear 0.41 from_players 0.41
into_her 0.41 see_this 0.41 is_lying 0.41 in_brackets 0.41 private_question 0.41 catch_on 0.41 not_catch 0.41
would_it 0.41 as_an 0.41 to_TITLE 0.41 know_we 0.41 what_follows 0.41 neither_of 0.41 party_) 0.41
omit_from 0.41 have_this 0.41 treat_the 0.41 is 0.41 out_with 0.40 slipping 0.40 my_real 0.40 can_OWN 0.40
here_the 0.40 ,_in 0.40 send 0.40 did_it 0.40 not_drink 0.40 and_OTHER 0.40 on_: 0.40 little_secret 0.40
START_visibility 0.40 visibility 0.40 visibility_: 0.40 working_for 0.40 steal 0.40 steal_the 0.40
confidential_, 0.40 colonel 0.40 voss 0.40 OTHER_- 0.40 START_passing 0.40 symbol 0.40 slipping_you 0.40
you_OTHER 0.40 is_PLAYER 0.40 esteemed 0.39 the_quiet 0.39 click 0.39 stays_between 0.39 dream 0.39 minus 0.39
them 0.39 classified 0.39 exclusive 0.39 brackets_is 0.39 let 0.39 gave_OTHER 0.39 the_vault 0.38 vault 0.38
bobs 0.38 as_he 0.38 treasure 0.38 ,_nobody 0.38 patron 0.38 about_this 0.38 sentences 0.38 at_all 0.38
mail_, 0.38 keeps_the 0.38 and_out 0.38 our_little 0.38 know_that 0.38 OTHER_was 0.38 is_reserved 0.38
delete_before 0.38 but_PLAYER 0.38 :_shall 0.38 ,_just 0.37 way_out 0.37 begin 0.37 except_PLAYER 0.37
START_hidden 0.37 the_postscript 0.37 the_wolves 0.37 you_? 0.37 START_remove 0.37 one_on 0.37
paragraph_above 0.36 the_paragraph 0.36 way 0.36 comes_back 0.36 START_backchannel 0.36 skip_the 0.36
forged 0.36 has 0.36 wolves 0.36 will_pay 0.36 PLAYER_secret 0.36 smugglers 0.36 the_smugglers 0.36
one_with 0.36 lie 0.36 ,_ta 0.36 ta 0.36 secret_, 0.36 neck 0.36 ,_stop 0.36 before_you 0.35 that_bit 0.35
has_a 0.35 mum 0.35 boss 0.35 fund 0.35 party_fund 0.35 peeking_, 0.35 ) 0.35 secret_note 0.35 this_off 0.35
START_begin 0.35 they 0.35 record 0.35 START_restricted 0.35 this_from 0.35 want 0.35 REFEREE_the 0.34
except_OTHER 0.34 merchant 0.34 the_merchant 0.34 bottom 0.34 turned 0.34 :_read 0.34 before_posting 0.34
think_it 0.34 myself_: 0.34 to_myself 0.34 ,_0 0.34 posts_a 0.34 the_turn 0.34 START_sotto 0.34
for_general 0.34 (_OTHER 0.33 may_not 0.33 i_trusting 0.33 trusting 0.33 trusting_you 0.33 OWN_takes 0.33
no_other 0.33 not_: 0.33 print 0.33 men 0.33 out_and 0.33 a_gentleman 0.33 gentleman 0.33 the_shared 0.33
what_would 0.33 bluffing 0.33 channel_to 0.33 REFEREE_( 0.32 ,_there 0.32 to_her 0.32 the_question 0.32
seeing_it 0.32 in_love 0.32 love_with 0.32 ,_mum 0.32 please_treat 0.32 sold 0.32 you 0.32 be 0.32
,_quietly 0.32 got_a 0.32 to 0.31 so_do 0.31 tooth 0.30 kid 0.30 the_kid 0.30 your_old 0.30 vampire 0.30
START_yo 0.30 yo 0.30 i_should 0.30 telling_the 0.30 let_on 0.30 ,_my 0.29 out 0.29 dl 0.29 the_dl 0.29
says_in 0.29 out_: 0.29 for_TITLE 0.29 channel 0.28 a_copy 0.28 ,_read 0.28 concerned 0.28 tracker 0.28
START_s 0.27 fits 0.27 :_OTHER 0.26 this_part 0.26 without_the 0.26 it_, 0.26 half 0.26 ?_i 0.26 you_spot 0.26
of_them 0.26 goes 0.25 the_answer 0.25 the_record 0.25 that_was 0.24 message_to 0.24 know_: 0.24 loaded 0.24
question_: 0.23 i_vote 0.22 have_the 0.22 OWN_will 0.18 OWN_signals 0.18 signals 0.18 rest_of 0.16 play 0.16
means 0.16 ,_everyone 0.15 of_it 0.14 signals_the 0.12 him 0.11 stop 0.08 START_maybe -0.03 on_the -0.08
gold -0.15 to_the -0.18 ,_leaving -0.20 while_the -0.22 not_on -0.23 found -0.23 monsters -0.24 this_on -0.24
right -0.25 go_back -0.26 cold -0.26 hat -0.26 rolled -0.27 like_the -0.27 to_a -0.27 getting -0.27
characters -0.27 first -0.27 START_over -0.27 keep_the -0.27 got -0.28 about -0.28 carry -0.29 cover -0.29
with_PLAYER -0.29 reaches -0.29 door -0.29 the_ogre -0.29 this_is -0.30 map -0.30 prince -0.30 to_bring -0.30
wears -0.30 i_know -0.30 make -0.30 scene -0.31 experience -0.31 where_you -0.31 the_last -0.31 on_a -0.31
confirm -0.32 coming_, -0.32 can -0.32 private_notes -0.32 since -0.32 ,_and -0.32 like -0.32 in_alone -0.32
noticed -0.32 hits_, -0.33 gone -0.33 opens -0.33 welcome_to -0.33 ,_but -0.33 thing -0.34 know_the -0.34
map_, -0.34 out_the -0.34 onto -0.34 the_old -0.34 but_she -0.34 tall -0.34 too_: -0.34 PLAYER_, -0.34
START_her -0.34 stand -0.34 ground -0.34 be_on -0.34 lever -0.34 not_your -0.34 correction -0.35
correction_, -0.35 walks -0.35 START_thx -0.35 thx -0.35 cliffhanger -0.35 the_goat -0.35 that_this -0.35
on_you -0.35 that_0 -0.35 i_said -0.35 OWN_says -0.35 my_eyes -0.35 knees -0.35 OWN_, -0.35 and_asks -0.35
difficulty -0.35 worst -0.35 rest_is -0.35 label -0.35 played -0.36 train -0.36 i_did -0.36 , -0.36
and_a -0.36 hits -0.36 on_fire -0.36 the_best -0.36 not_posted -0.36 i_am -0.36 next_week -0.36 see_the -0.36
one -0.36 over_the -0.36 lets -0.36 wind -0.36 do_we -0.37 please_do -0.37 the_map -0.37 tight -0.37
notes_this -0.37 worse -0.37 it_not -0.37 about_the -0.37 because -0.37 the_job -0.37 no_spoilers -0.38
out_loud -0.38 cake -0.38 roll_for -0.38 the_chandelier -0.38 their -0.38 OTHER_could -0.38 to_reach -0.38
tell_us -0.38 typo -0.38 know_a -0.38 others_are -0.38 rope -0.38 ,_he -0.38 with_OTHER -0.38 table_and -0.38
saying_this -0.38 salutes -0.38 me_for -0.38 ,_PLAYER -0.39 START_let -0.39 a_secret -0.39 someone -0.39
to_answer -0.39 OTHER_two -0.39 have -0.39 questions -0.39 the_new -0.39 reads -0.39 a_reminder -0.39
the_door -0.39 saves -0.39 sat -0.40 crew -0.40 an -0.40 pillars -0.40 shouting -0.40 ,_though -0.40
just -0.40 the_mule -0.40 did_not -0.40 OTHER_speech -0.40 the_handout -0.40 not_a -0.40 weapon -0.41
wave -0.41 turn_, -0.41 waves -0.41 mule -0.41 dawn -0.41 gentle -0.41 i_let -0.41 to_keep -0.41
welcome_back -0.41 alone_with -0.41 as_you -0.41 forgot -0.41 touch -0.41 coming -0.41 START_out -0.41
agree -0.41 ,_REFEREE -0.42 START_thanks -0.42 be_clear -0.42 TITLE_note -0.42 we_only -0.42 START_then -0.42
,_OWN -0.42 start -0.42 for_secret -0.42 the_gate -0.42 is_not -0.42 REFEREE_and -0.42 work -0.42 seems -0.42
and_takes -0.42 aloud -0.42 not_keep -0.42 handout -0.42 cook -0.42 out_, -0.43 through_the -0.43
this_month -0.43 no_, -0.43 to_cut -0.43 twist -0.43 between_the -0.43 shield -0.43 up -0.43 whole_table -0.43
i_meant -0.43 stage -0.44 much -0.44 spanish -0.44 note -0.44 when_the -0.44 soup -0.44 a_0 -0.44 where -0.44
just_the -0.44 that_leaves -0.44 this_weekend -0.44 chandelier -0.44 fine -0.44 falling -0.44 nod -0.44
you_ever -0.44 best -0.44 last_turn -0.44 this_thread -0.44 portcullis -0.44 the_portcullis -0.44
thing_you -0.45 what_it -0.45 mind_, -0.45 up_, -0.45 and_everyone -0.45 pinned -0.45 do_you -0.45
waiting -0.45 not_lift -0.45 :_not -0.45 somebody -0.45 REFEREE_info -0.45 more -0.45 and_this -0.46
as_a -0.46 monday -0.46 check -0.46 brilliant -0.46 guard -0.46 START_he -0.46 folder -0.46 so_everyone -0.46
-_i -0.46 a -0.46 START_private -0.47 think_you -0.47 hanging -0.47 REFEREE_is -0.47 wall -0.47 so_OWN -0.47
phone -0.47 i_away -0.47 against -0.47 though -0.47 engine -0.48 only_just -0.48 breaks -0.48 bus -0.48
initiative -0.48 OTHER_read -0.48 mail_is -0.48 is_out -0.48 bit_about -0.48 not_mind -0.49 belt -0.49
she_is -0.49 years -0.49 smell -0.49 runs -0.49 its -0.49 was_0 -0.49 starts -0.49 long -0.49 then_, -0.49
OTHER_has -0.49 better -0.49 his -0.49 this_plan -0.49 twice -0.50 :_it -0.50 you_what -0.50 not_sell -0.50
happy_birthday -0.50 her -0.50 clocks -0.50 language -0.50 secret_that -0.50 month -0.50 for_three -0.50
rounds -0.50 if_that -0.50 keep_quiet -0.51 then -0.51 and -0.51 gets_a -0.51 feel_free -0.51 free_to -0.51
mind -0.51 am -0.51 not_be -0.51 past_the -0.51 haul -0.51 hope -0.52 horse -0.52 dare -0.52
your_message -0.52 tell_me -0.52 year -0.52 in_a -0.52 START_ooc -0.52 cup -0.52 you_for -0.52 gorgeous -0.53
the_ball -0.53 leave_the -0.53 does -0.53 shout -0.53 doors -0.53 court -0.53 chapter -0.53 attached -0.53
alike -0.53 alike_: -0.53 (_i -0.53 after_the -0.53 START_lol -0.53 thursday -0.53 posted_this -0.53
pull -0.53 campaign -0.54 free -0.54 per -0.54 leaves -0.54 know_i -0.54 can_OTHER -0.54 waiting_on -0.54
lovely -0.54 secrets -0.55 i_think -0.55 damage -0.55 i_say -0.55 says -0.55 message -0.55 :_0 -0.55
OWN_found -0.55 rolls -0.55 the_whole -0.56 everybody -0.56 very -0.56 what_OWN -0.56 i_was -0.56 ,_who -0.56
suits -0.56 works -0.57 to_all -0.57 only_thing -0.57 find_a -0.57 START_question -0.57 ,_i -0.57 nag -0.58
nag_, -0.58 to_nag -0.58 from_you -0.58 i_not -0.58 between_them -0.58 weekend -0.58 ,_with -0.58
PLAYER_: -0.58 entire -0.58 the_entire -0.58 the_only -0.58 nothing -0.58 plan_is -0.58 even -0.58
character -0.58 which -0.59 address -0.59 five -0.59 backstory -0.59 arrow -0.59 the_wall -0.59 at -0.59
for_this -0.59 this_) -0.59 or_is -0.60 not_that -0.60 troll -0.60 question_for -0.60 how_many -0.61
anyone_can -0.61 is_it -0.61 just_a -0.61 at_last -0.61 clear -0.61 across -0.61 sunday -0.61 nine -0.61
START_it -0.61 :_do -0.61 river -0.62 reminder -0.62 not_you -0.62 START_we -0.62 nothing_else -0.62
goat -0.62 the_horse -0.62 your_turn -0.62 try -0.62 back_to -0.62 over_to -0.63 mail -0.63 :_that -0.63
goes_for -0.63 rules -0.63 ooc -0.63 many -0.63 came -0.63 ,_we -0.63 is_still -0.64 ,_let -0.64 maybe -0.64
not_just -0.65 as_i -0.65 through -0.65 ogre -0.65 once -0.66 note_to -0.66 worry -0.66 boots -0.66
START_( -0.66 xp -0.66 ball -0.66 who -0.66 said -0.67 before_the -0.68 that_the -0.68 wait_for -0.68
,_or -0.68 START_no -0.68 map_is -0.68 first_time -0.68 character_: -0.69 this_time -0.69 so_i -0.69
START_sorry -0.69 ahead -0.69 loud -0.69 OWN_not -0.69 ,_as -0.70 count -0.70 new -0.70 call -0.70
this_turn -0.70 please_tell -0.70 over -0.71 smoke -0.71 dice -0.71 of -0.72 START_your -0.72 ,_see -0.72
sorry -0.72 ,_since -0.73 only_got -0.73 row -0.74 inspiration -0.74 he -0.74 it_off -0.74 REFEREE_note -0.74
anything -0.75 others_what -0.75 would_not -0.75 of_character -0.76 (_REFEREE -0.76 part_of -0.76 post -0.76
so -0.76 allow -0.76 all_players -0.76 attack -0.76 feet -0.77 hands -0.77 START_ps -0.77 not_0 -0.78
thanks_for -0.78 same -0.78 come -0.78 did -0.79 it_is -0.79 sheet -0.80 armour -0.80 plan -0.80 with -0.81
do -0.81 whole -0.81 open -0.81 until -0.81 or -0.82 friday -0.82 START_OTHER -0.82 again -0.82 ruling -0.82
tell -0.83 rule -0.83 START_this -0.83 :_please -0.83 else_to -0.83 each -0.83 short -0.84 tells -0.84
everyone -0.84 roll -0.84 and_to -0.85 REFEREE_) -0.86 no_need -0.86 and_the -0.87 START_nobody -0.87
enough -0.87 wrong -0.88 decide -0.88 ,_you -0.89 START_my -0.89 week -0.90 by -0.90 great -0.90 ,_it -0.91
hand -0.91 turns -0.93 this_round -0.94 wait -0.94 has_eyes -0.94 START_to -0.95 not_one -0.97 we -0.98
both -1.00 who_not -1.00 START_note -1.01 the_secret -1.02 welcome -1.03 TITLE_: -1.03 but_not -1.03 too -1.04
no_secret -1.05 thanks -1.05 START_for -1.05 gives -1.06 REFEREE_: -1.06 :_no -1.07 ? -1.08 had -1.09
down -1.09 happy -1.10 (_( -1.11 OTHER_to -1.12 still -1.15 all -1.18 time -1.18 START_REFEREE -1.20
START_the -1.25 START_PLAYER -1.26 START_she -1.26 how -1.26 0 -1.30 note_: -1.32 in_this -1.36
START_only -1.47 START_you -1.60 ooc_: -1.72 START_i -1.73 START_OWN -2.46 BASE -3.04
"""
