"""A mail's way in: every step, in order. Each gives an outcome, or lets the mail go on."""

from pbem.moderator.gateway import steps as gateway
from pbem.moderator.incoming import playing
from pbem.moderator.incoming.arriving import (
    automatic,
    routing,
    set_aside,
    stopped_games,
    strangers,
    timing,
    which_game,
)
from pbem.moderator.incoming.asking import (
    doubts,
    edges,
    hedged,
    left_out,
    listed_names,
    offers,
    rewrites,
    splitting,
    unposted,
)
from pbem.moderator.incoming.content import (
    announced_rolls,
    meant_lines,
    passes,
    reactions,
    reading,
    withdrawals,
)
from pbem.moderator.incoming.referee import answers, referees_notes
from pbem.moderator.incoming.sender import (
    confirming,
    hourly_limit,
    loops,
    redelivery,
    second_addresses,
    sender_proof,
)
from pbem.moderator.incoming.sharing import secrets, sharing_out
from pbem.moderator.incoming.stages import AtMailbox
from pbem.moderator.steps import Steps

way_in = (
    Steps[AtMailbox, AtMailbox]()
    # Which game is it for, and did a person write it?
    .check(set_aside.set_aside_before)
    .check(stopped_games.keep_for_stopped_game)
    .check(set_aside.game_removed)
    .check(which_game.answers_which_game)
    .check(automatic.rejected_by_gateway)
    .then(routing.route)
    .check(gateway.in_another_topic)
    .check(gateway.note_way_to_post)
    .check(gateway.echo_of_our_post)
    .check(automatic.our_own)
    .check(automatic.automatic)
    .check(strangers.on_no_roster)
    .check(which_game.ask_which_game)
    .then(timing.enter_game)
    # Whose is it, and is that proven?
    .then(reading.read_text)
    .check(sender_proof.retire_exposed_keys)
    .check(second_addresses.ask_whose)
    .then(strangers.member_or_stranger)
    .check(set_aside.unreadable)
    .then(reactions.read_reaction)
    .then(redelivery.delivered_before)
    .then(sender_proof.weigh)
    .check(confirming.unproven_chat)
    .check(hourly_limit.over_limit)
    .check(confirming.ask_did_you_send)
    .check(timing.close_overdue_rounds)
    .check(confirming.answers_did_you_send)
    .check(second_addresses.answers_whose)
    .check(listed_names.answers_with_a_name)
    .check(hedged.ask_again)
    .check(doubts.answers_a_doubt)
    .then(rewrites.in_place_of_kept)
    .then(left_out.takes_the_rest)
    # What does it say, and to whom?
    .then(passes.read_pass)
    .then(withdrawals.read_withdrawal)
    .then(meant_lines.read_mend)
    .then(announced_rolls.read_roll)
    .then(edges.as_agreed)
    .then(reading.read_post)
    .then(splitting.split_if_plain)
    .then(unposted.answers_our_offer)
    .check(answers.answers_our_question)
    .check(answers.read_referees_answers)
    .check(referees_notes.withhold_notes)
    .check(referees_notes.offer_words_under_dashes)
    .check(referees_notes.offer_private_block)
    .check(unposted.offer_fresh_words)
    .check(secrets.catch_pasted_mail)
    .check(playing.rehearse)
    .check(loops.hold_if_looping)
    .check(edges.offer_likely_edges)
    .check(doubts.ask_if_in_doubt)
    .check(offers.send_back_if_faulty)
    .check(sharing_out.share_out)
    .finally_(playing.play)
)
