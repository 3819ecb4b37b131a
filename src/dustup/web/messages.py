"""What requests and answers have in common."""

import re
from urllib.parse import quote

from fastapi import Response
from pydantic import BaseModel, ConfigDict

Settings = dict[str, str | bool | int | float]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


def download(text: str, name: str, suffix: str, media_type: str) -> Response:
    file = re.sub(r'[\\/:*?"<>|]', "-", name) + suffix
    disposition = f"attachment; filename*=UTF-8''{quote(file, safe='')}"
    return Response(text, media_type=media_type, headers={"Content-Disposition": disposition})
