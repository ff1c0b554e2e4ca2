"""The ways to say that a character does nothing this round."""

ROUND = r"(?:this|the|my|his|her|their) (?:round|turn|go)"
IDLING = (
    r"skip(?:s|ping)?(?: (?:me|him|her|us))?|(?:takes? )?no action(?: from me)?|do(?:es)? nothing"
    r"|(?:nothing|no roll) from me|sit(?:s|ting)? out"
)
# With "idle", or a round in "when", it can mean nothing else.
PASSING = (
    rf"(?:pass(?:es|ing)?(?P<when> (?:on |for )?(?:{ROUND}|this time|this one|now))?"
    r"|(?:skip(?:s|ping)?|sit(?:s|ting)? out) this (?:one|time)"
    rf"|(?P<idle>count me out (?:of |for )?{ROUND}|(?:{IDLING}|nothing from (?P<whose>\w{{1,20}})) {ROUND}"
    rf"|skip (?:round|turn)|sit(?:s|ting)? (?:{ROUND}|this one) out))"
    r"(?:, (?:sorry|thanks)|,? please|, pass)?"
)
PLAIN_PASS = rf"(?:i )?(?!pass(?:es|ing)\W*$){PASSING}[.!]?"
LIKELY_PASS = rf"passing|{IDLING}"  # or a stage direction, or a [skip] in a quote
