"""What rule systems share in reading names from a sheet."""

from pbem.store.model.actions import Action
from pbem.store.model.results import Part
from pbem.store.model.terms import Terms
from pbem.tags.names import matches


def names_in_full(declared: Terms, found: Terms, *terms: str) -> Terms:
    """The declared terms, with the names in `terms` spelt as they were found on the sheet."""
    pairs = ((term, declared.own.get(term), found.own.get(term)) for term in terms)
    full = {term: name for term, typed, name in pairs if typed and name and matches(typed, (name,))}
    return declared | Terms(own=full)


def modifier_part(name: str, action: Action) -> Part:
    """With the reasons that the tag gave, unless the referee has changed it."""
    dm, declaration = action.terms.dm or 0, action.declaration
    stands = declaration.reasons and dm == declaration.terms.dm
    return f"{name} ({declaration.reasons})" if stands else name, dm
