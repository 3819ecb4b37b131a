"""Discord's published limits. A message's length is in `render.markup`."""

ROWS = ROW = 5  # of buttons, and buttons in one
LABEL = 80  # characters on a button
CHOICES = 25
CHOICE = 100  # characters in one, and in a command's description
FIELDS = 5  # in a form
FIELD = 4_000  # characters in one
HEADING = 45  # characters in a form's title, or a field's label
FOLLOW_UPS = 5  # to one reply, where only the user has installed the bot
ANSWER_SECONDS = 3
REQUESTS = 50  # a second, replies apart
