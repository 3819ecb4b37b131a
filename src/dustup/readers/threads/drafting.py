"""A paste, as drafts of orders. Nothing is rolled, so a draft tells nothing of how it will go."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from dustup.core import limits
from dustup.core.errors import DustupError
from dustup.core.events import unheard
from dustup.core.names import fold
from dustup.core.text import clean_description, quoted
from dustup.fight import attacks, losses, orders, rounds
from dustup.fight.characters import Character
from dustup.fight.state import Adventure, Loss
from dustup.readers.files import check_size
from dustup.readers.orders.reading import write_order
from dustup.readers.threads import cues
from dustup.readers.threads.actions import Acting, Plan, open_attack_on, speaks_of_the_loss
from dustup.readers.threads.drafts import Answer, Asking, Deed, Doubt, Draft, UnsettledError, Words
from dustup.readers.threads.marks import DealtWith
from dustup.readers.threads.posters import Cast
from dustup.readers.threads.posts import Post, posts_in
from dustup.readers.threads.quotes import unquoted
from dustup.readers.threads.rolls import IN_TURN

_NEW, _OLD = Answer("new", "It is a new post"), Answer("old", "It has been dealt with")
_DISTINCTIVE = 80  # characters that nobody writes twice alike


@dataclass(slots=True)
class Thread:
    posts: Sequence[Post]
    drafts: list[Draft] = field(default_factory=list)  # in the order to play them
    dealt_with: list[Post] = field(default_factory=list)
    passed_over: list[Post] = field(default_factory=list)  # the GM's, onlookers', and table talk
    posting: set[int] = field(default_factory=set)  # the characters that have posts here


def read_thread(
    text: str, adventure: Adventure, dealt_with: DealtWith, answers: Mapping[str, str]
) -> Thread:
    check_size(text, "a paste")
    cast = Cast(adventure)
    thread = Thread(posts_in(text, cast.is_poster, cast.is_cliche))
    deeds = list(_deeds(thread, adventure, cast, dealt_with, answers))
    for group in _in_order(deeds, adventure):
        for each in _one_turn_each(group, answers):
            draft, adventure = _draft(each, adventure, cast, answers)
            thread.drafts.append(draft)
    return thread


def _deeds(
    thread: Thread, adventure: Adventure, cast: Cast, dealt: DealtWith, answers: Mapping[str, str]
) -> Iterator[Deed]:
    """Those of the posts that are new and a character's. The rest are noted in the thread."""
    pasted = {post.mark.words for post in thread.posts}
    last: dict[str, Character | None] = {}
    strangers: dict[str, list[Post]] = {}
    for post in thread.posts:
        asking, poster = Asking(answers), fold(post.poster)
        try:
            if not _is_new(post, dealt, pasted, asking):
                thread.dealt_with.append(post)
                thread.posting.update(cast.played_by(post.poster) or ())
                continue
            is_talk = not (post.body.story or post.body.rolls or cues.has_any(post.body.asides))
            if is_talk and not (post.unsure or cast.is_cliche(post.body.asides)):
                thread.passed_over.append(post)
                continue
            if poster in strangers:
                strangers[poster].append(post)
                continue
            last[poster] = character = cast.whose(post, asking, last.get(poster))
            own = unquoted(post, character, cast, asking) if character else post
        except UnsettledError as unsettled:
            posts, question = [post], unsettled.doubt.question
            if (
                poster
                and question
                and question.topic == "character"
                and not cast.is_poster(post.poster)
            ):
                strangers[poster] = posts  # one answer settles all that they have posted
            thread.drafts.append(Draft(posts, [post.mark], doubt=unsettled.doubt))
            continue
        if character is None or not own.body:
            thread.passed_over.append(post)
            continue
        thread.posting.add(character.id)
        body = own.body
        whole = Deed(
            own, character, post.mark, body.story, body.asides, body.rolls, tuple(asking.settled)
        )
        yield from _parts(whole, adventure, dealt, answers)
    thread.drafts = [replace(d, marks=[post.mark for post in d.posts]) for d in thread.drafts]


def _is_new(post: Post, dealt: DealtWith, pasted: set[str], asking: Asking) -> bool:
    mark, alike = post.mark, dealt.like(post.mark)
    if any(record.is_of_this_paste for record in alike):
        return False
    read: str | None = None
    if alike:
        doubt = "A post of an earlier round said the same, and this one has no date."
        has_faces = any(len(roll.rolled.faces) > 2 for roll in post.body.rolls)
        is_sure = any(record.in_this_round or mark.agreements(record.mark) for record in alike)
        read = _OLD.value if is_sure or has_faces or len(post.body.story) > _DISTINCTIVE else None
    elif dealt.has_a_version_of(mark, pasted):
        doubt = "This post has been changed since it was dealt with."
    else:
        return True
    old = _OLD._replace(order=write_order(orders.Skip((str(mark),))))
    return asking.ask(mark, "post", [old, _NEW], read, doubt) == _NEW.value


def _parts(
    deed: Deed, adventure: Adventure, dealt: DealtWith, answers: Mapping[str, str]
) -> Iterator[Deed]:
    """A post may settle a loss or answer an attack, and then go on to take a turn."""
    id = adventure.fights_as(deed.character.id)
    loss, defence = (deed.mark._replace(part=part) for part in ("loss", "defence"))
    has_a_loss = isinstance(adventure.fight.pending_for.get(id), Loss)
    if has_a_loss and deed.results and speaks_of_the_loss(deed.text) and not dealt.like(loss):
        yield replace(deed, mark=loss, story="", asides=f"{deed.story}\n{deed.asides}", rolls=())
    defending = tuple(r for r in deed.rolls if cues.says(cues.DEFENCE_ROLL, r.label))
    if not defending and (dealt.like(defence) or _is_in_turn(deed, answers)):
        defending = tuple(deed.results[:1])
    taken = set(defending)
    others = replace(deed, rolls=tuple(roll for roll in deed.rolls if roll not in taken))
    if defending and others.results:
        if dealt.like(defence):
            deed = others
        elif open_attack_on(adventure, id):
            yield replace(deed, mark=defence, story="", asides="", rolls=defending)
            deed = others
    yield deed


def _in_order(deeds: Sequence[Deed], adventure: Adventure) -> list[list[Deed]]:
    """Each combatant's together: losses, then defences, then turns in the order of posting."""
    groups: dict[tuple[int, int, int], list[Deed]] = defaultdict(list)
    for number, deed in enumerate(deeds):
        id = (
            adventure.fights_as(deed.character.id) if deed.character.standing else deed.character.id
        )
        has_a_loss = isinstance(adventure.fight.pending_for.get(id), Loss)
        if has_a_loss and not deed.results and speaks_of_the_loss(deed.text):
            groups[0, id, number].append(deed)
        elif open_attack_on(adventure, id) and not _is_a_turn(deed):
            groups[1, id, 0].append(deed)
        else:
            groups[2, id, 0].append(deed)
    fixed = adventure.rules.order == "fixed"
    places = {c.id: place for place, c in enumerate(adventure.combatants()) if fixed}
    return [groups[key] for key in sorted(groups, key=lambda k: (k[0], places.get(k[1], 0)))]


def _is_a_turn(deed: Deed) -> bool:
    """Of one who has an attack to answer."""
    if deed.mark.part == "defence":
        return False
    has_defended = len(deed.rolls) < len(deed.post.body.rolls)
    return has_defended or any(cues.says(cues.ATTACK_ROLL, roll.label) for roll in deed.results)


def _one_turn_each(deeds: list[Deed], answers: Mapping[str, str]) -> list[list[Deed]]:
    """Parted at a character's second roll, if the GM says that it is for another go."""
    rolled: dict[int, Deed] = {}
    firsts: dict[int, Deed] = {}
    for at, deed in enumerate(deeds):
        first = firsts.setdefault(deed.character.id, deed)
        is_second = deed.results and rolled.setdefault(deed.character.id, deed) is not deed
        if is_second and _is_in_turn(first, answers):
            return [deeds[:at], deeds[at:]]
    return [deeds]


def _is_in_turn(deed: Deed, answers: Mapping[str, str]) -> bool:
    return answers.get(f"{deed.mark.key}-roll") == IN_TURN.value


def _draft(
    deeds: Sequence[Deed], adventure: Adventure, cast: Cast, answers: Mapping[str, str]
) -> tuple[Draft, Adventure]:
    """With how things will stand for the next, as far as that does not turn on the dice."""
    asking = Asking(answers, [question for deed in deeds for question in deed.asked])
    words = [asking.words_of(deed) for deed in deeds if deed.story]
    posts, marks = [deed.post for deed in deeds], [deed.mark for deed in deeds]
    draft = Draft(posts, marks, questions=asking.settled, words=words)
    try:
        acting = Acting(adventure, cast, deeds, asking)
        plan = acting.plan()
        written = _written(plan, acting.combatant.name, words, tuple(map(str, marks)))
        return replace(draft, orders=written, summary=plan.summary), _after(adventure, plan)
    except UnsettledError as unsettled:
        return replace(draft, doubt=unsettled.doubt), adventure
    except DustupError as refusal:
        return replace(draft, doubt=Doubt(refusal.message)), adventure


def _written(plan: Plan, actor: str, words: Sequence[Words], marks: tuple[str, ...]) -> list[str]:
    lines = [orders.Say(speaker, clean_description(text)) for _, speaker, text in words if text]
    order = plan.order or (lines.pop() if lines else orders.Skip(marks))
    is_alone = {line.speaker for line in lines} == {actor}
    if is_alone and isinstance(order, orders.Attack | orders.Defend | orders.Pass):
        order, lines = replace(order, say=clean_description("\n\n".join(s.text for s in lines))), []
    written = write_order(orders.FromPosts(order, marks, tuple(lines)))
    if plan.dice:
        written += f" dice={quoted(' / '.join(plan.dice))}"
    limits.at_most(len(written), limits.ORDER, "characters in an order")
    return [*map(write_order, plan.first), written]


def _after(adventure: Adventure, plan: Plan) -> Adventure:
    match order := plan.order:
        case orders.Volunteer() | orders.Assign():
            return losses.choose(adventure, order, unheard)
        case orders.Attack():
            return rounds.spend_turn(adventure, attacks.pair_for(adventure, order)[0])
        case orders.Pass():
            return rounds.spend_turn(adventure, adventure.fighter(order.combatant))
        case orders.Defend():
            answered = open_attack_on(adventure, attacks.pair_for(adventure, order)[1].id)
            others = tuple(other for other in adventure.fight.open_attacks if other != answered)
            return adventure.with_fight(replace(adventure.fight, open_attacks=others))
    return adventure
