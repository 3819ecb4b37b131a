"""Choosing a campaign, and making a game of it. It is then played as any battle is."""

from pydantic import Field
from typing_extensions import TypedDict

from dustup.lab.campaigns import drawn_up
from dustup.play.starting import start_campaign
from dustup.readers.campaigns.files import (
    CampaignFile,
    among,
    built_in_names,
    built_in_path,
    open_campaign,
)
from dustup.storage.rows import Listed
from dustup.views.campaign import CampaignListed, listed
from dustup.web.messages import Body, Settings
from dustup.web.open_games import Games
from dustup.web.routes import api_router

router = api_router(tag="Campaigns")


class Chosen(Body):
    campaign: str | dict[str, str]


class NewCampaign(Chosen):
    name: str = ""
    seed: int | None = None
    rules: Settings = Field(default_factory=dict)
    computer: dict[str, str] = Field(default_factory=dict)


class Campaigns(TypedDict):
    campaigns: list[CampaignListed]


@router.get("/campaigns")
def list_campaigns() -> Campaigns:
    """The built-in campaigns."""
    return {"campaigns": [listed(name, drawn_up(_file(name))) for name in built_in_names()]}


@router.post("/campaigns/read")
def read_campaign(chosen: Chosen) -> CampaignListed:
    """What a campaign holds. It is a built-in name, or the text of each of its files by name."""
    campaign = drawn_up(_file(chosen.campaign))
    return listed(chosen.campaign if isinstance(chosen.campaign, str) else "", campaign)


@router.post("/games/campaign")
def new_campaign(new: NewCampaign, games: Games) -> Listed:
    """Make a game from a built-in campaign's name, or from the text of each of its files."""
    campaign = drawn_up(_file(new.campaign), new.seed, new.rules)
    name = new.name.strip() or games.store.free_name(campaign.name)
    game = start_campaign(games.store, name, campaign, seed=new.seed, computer=new.computer)
    return game.listing().as_json()


def _file(campaign: str | dict[str, str]) -> CampaignFile:
    return open_campaign(built_in_path(campaign)) if isinstance(campaign, str) else among(campaign)
