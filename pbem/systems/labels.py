"""What rule systems share in making a label of a tag's remaining words."""

from pbem.store.model.actions import Action
from pbem.tags.commands import Task
from pbem.tags.mentions import mentioned
from pbem.tags.mistake import Offer


def labelled(action: Action, words: str) -> Action:
    """With words that came without "to"."""
    if action.label:
        return action.with_declaration(label=f"{action.label}, {words}")
    is_purpose = words[0].islower() and " " in words and not words.startswith("for ")
    aim = action.aim.task or action.aim.meter
    is_aside = aim and not is_purpose and not mentioned(words, (aim,))
    return action.with_declaration(label=f"{aim}, {words}" if is_aside else words, named=not is_purpose)


def in_label(action: Action, task: Task, name: str, clause: str) -> Offer:
    """The label names something that the action could use, as this clause would."""
    words = (
        task.label
        if mentioned(task.label, (name,))
        else next((each for each in task.names if mentioned(each, (name,))), action.label)
    )
    as_words = (words, f'"{words}"' if words == task.label else f'to "{words}"')
    swap = (words, clause) if words.lower() == name.lower() and not task.label else ("", clause)
    return Offer("name_in_label", swap=swap, otherwise=as_words, name=name)
