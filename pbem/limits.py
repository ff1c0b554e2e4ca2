"""The stated limits on input. docs/hosting.md lists them."""

MAIL_BYTES = 35 * 1024 * 1024
TEXT_BYTES = 1024 * 1024
MIME_DEPTH = 20
MIME_PARTS = 500
HTML_DEPTH = 500
TAGS = 100
TAG_CHARACTERS = 1000
SHEET_CHARACTERS = 10_000
DICE = 1000
SIDES = 1_000_000
TRIES = 10
OPEN_RULINGS = 1000
SET_TASKS = 200
SECONDS = 10 * 365 * 86400  # of a time increment or a round
COMPARED_LINES = 2000  # of a mail's quotes, among which its writer's own words are sought
