"""Writing values back as the clauses that would state them."""

from pbem.store.model.terms import Terms

_UNITS = (("week", 604800), ("day", 86400), ("h", 3600), ("min", 60))


def write_duration(seconds: float) -> str:
    parts = []
    for unit, length in _UNITS:
        count, seconds = divmod(seconds, length)
        if count:
            parts.append(f"{count:.0f} {unit}{'s' if count > 1 and length > 3600 else ''}")
    return " ".join([*parts, f"{seconds:g} s"] if seconds or not parts else parts)


def common_clauses(terms: Terms) -> dict[str, str]:
    """By term, those that every rule system writes alike. One that goes unsaid is empty."""
    return {
        "uncertain": "uncertain" if terms.uncertain else "",
        "secret": "secret" if terms.secret else "",
        "tries": f"up to {terms.tries} tries" if terms.tries and terms.tries > 1 else "",
        "team": f"with {' and '.join(terms.team)}" if terms.team else "",
        "teamwork": "" if terms.teamwork is None else f"teamwork {terms.teamwork:+}",
        "dm": f"{terms.dm:+}" if terms.dm else "",
        "granted": terms.given_outcome,
    }
