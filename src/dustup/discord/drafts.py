"""What users last wrote in a box, which Discord forgets as soon as it is sent.

They are kept only in memory: to lose one costs its user a paste.
"""

from dataclasses import replace

from dustup.discord.calls import Call, Form, Reply
from dustup.discord.writing import saying
from dustup.storage.channels import Button

_ID = "draft/"
_MOST = 500


class Drafts:
    def __init__(self) -> None:
        self._forms: dict[tuple[int, int, str], Form] = {}  # the oldest first

    def keep(self, call: Call, form: Form) -> None:
        key = _key(call, form.command)
        self._forms.pop(key, None)
        self._forms[key] = form
        if len(self._forms) > _MOST:
            del self._forms[next(iter(self._forms))]

    def filled_in(self, call: Call, reply: Reply) -> Reply:
        """The reply, with a way back to the box if its words may need correcting."""
        form = self._forms.pop(_key(call, call.name), None)
        if not (form and reply.may_be_corrected):
            return reply
        fields = [(option, call.values.get(option.name, "")) for option, _ in form.fields]
        self.keep(call, replace(form, fields=fields))
        return replace(reply, buttons=((Button("Correct it", _ID + call.name),), *reply.buttons))

    def reopened(self, call: Call) -> Form | Reply | None:
        """None for any call but a press of that button."""
        if (command := call.name.removeprefix(_ID)) == call.name:
            return None
        form = self._forms.get(_key(call, command))
        return form or saying(f"That is no longer kept. Give `/{command}` again.")


def _key(call: Call, command: str) -> tuple[int, int, str]:
    return call.user.id, call.channel, command
