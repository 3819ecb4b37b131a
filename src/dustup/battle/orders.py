"""What a player can tell a unit to do. Names are as typed; the rules look them up."""

from typing import ClassVar

from dustup.battle.campaign.state import Cliche
from dustup.core.records import record
from dustup.table.geometry import Point


@record
class Move:
    verb: ClassVar[str] = "move"
    unit: str
    route: tuple[Point, ...] = ()  # the end of each straight leg
    to: str | None = None  # B26, on a real table: an objective or an exit
    toward: str | None = None  # an enemy, as are the next two
    see: str | None = None
    away: str | None = None
    cover: bool = False


@record
class Shoot:
    verb: ClassVar[str] = "shoot"
    unit: str
    target: str
    cover: int | None = None
    indirect: bool | None = None  # B22, on a real table
    bonus: int = 0  # the umpire's


@record
class Charge:
    verb: ClassVar[str] = "charge"
    unit: str
    target: str
    contact: bool | None = None


@record
class Contact:
    made: bool


@record
class Ask:
    unit: str


@record
class Sees:
    unit: str
    targets: tuple[str, ...] = ()
    cover: tuple[tuple[str, int], ...] = ()
    near: tuple[str, ...] = ()  # within a charge
    after: tuple[str, ...] = ()  # in sight only after a move
    indirect: tuple[str, ...] = ()  # in sight only of a friend
    shelter: int | None = None  # its own cover
    moves: tuple[tuple[str, int], ...] = ()  # to objectives and exits
    hq: bool = True  # B24: whether an HQ with a command for it can see it
    same: bool = False  # as the last answer


@record
class Rally:
    verb: ClassVar[str] = "rally"
    unit: str


@record
class Regroup:
    verb: ClassVar[str] = "regroup"
    unit: str


@record
class Initiative:
    pass


@record
class Activate:
    unit: str
    by: str | None = None  # B24: an HQ, or nobody


@record
class Done:
    unit: str | None = None


@record
class NextTurn:
    pass


@record
class Claim:
    objective: str
    side: str


@record
class First:
    side: str


@record
class Pass:
    side: str


@record
class Deploy:
    unit: str
    at: Point


@record
class Ready:
    side: str


@record
class Exit:
    verb: ClassVar[str] = "exit"
    unit: str
    exit: str | None = None


@record
class Spot:
    verb: ClassVar[str] = "spot"
    unit: str
    target: str


@record
class Reveal:
    unit: str


@record
class Correct:
    unit: str
    ce: int | None = None
    morale: int | None = None
    leader: int | None = None
    pinned: bool | None = None


@record
class Place:
    unit: str
    at: Point


@record
class Add:
    name: str
    side: str
    at: Point | None = None
    ce: int = 3
    morale: int = 3
    leader: int = 3
    weapon: str = "rifle"
    armor: int = 0
    move: int | None = None
    vehicle: bool = False


@record
class Remove:
    unit: str


@record
class Narrate:
    text: str


@record
class Concede:
    side: str


@record
class Replace:
    veteran: str
    dice: int = 1


@record
class Advance:
    veteran: str
    cliche: Cliche


@record
class NextBattle:
    pass


LullOrder = Replace | Advance | NextBattle  # B25
Deed = Move | Shoot | Charge | Rally | Regroup | Spot | Exit
Procedure = Initiative | First | Activate | Done | Pass | NextTurn | Deploy | Ready
Ruling = Correct | Place | Add | Remove | Narrate | Concede  # the umpire's word
BattleOrder = Deed | Procedure | Ruling | Reveal | Contact | Claim | Ask | Sees
