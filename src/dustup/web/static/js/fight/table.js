// The open game, known to be a fight, and who is who in it.
import { view } from "../game/session.js";

/** @typedef {Api["CharacterView"]} Character */
/** @typedef {Api["CombatantView"]} Combatant */

export const fight = () => /** @type {Api["FightView"]} */ (view.get());

/** @param {number} id */
export const character = (id) => fight().table.characters[id];

/** One that is standing. @param {number} id */
export const combatant = (id) => fight().table.combatants.find((each) => each.id === id);

/** @param {number} id */
export const teamOf = (id) => fight().table.teams.find((team) => team.members.includes(id));

/** Of a character or a team. It is blank for one that was undone. @param {number} id */
export const nameOf = (id) =>
  (character(id) ?? fight().table.teams.find((team) => team.id === id))?.name ?? "";

/** What a seat is told of a character that it plays. @param {number} id */
export const played = (id) => fight().seat?.characters.find((each) => each.id === id);

/** Whether this page chooses for a character. The GM's does for all. @param {number} id */
export const plays = (id) => !fight().seat || Boolean(played(id));

/** Whether this page is the one to settle it. @type {(owes: Api["Due"]["owes"], actor: number) => boolean} */
export const isOwed = (owes, actor) =>
  fight().seat?.awaited.some((due) => due.owes === owes && due.actor === actor) ?? true;

/** Whether the order is this page's to give, now or later. @type {(verb: string, actor: number) => boolean} */
export const isOffered = (verb, actor) =>
  fight().actions.some((each) => each.verb === verb && each.actor === actor);

/** Those who may be given an order now. @param {string} verb */
export const allowed = (verb) =>
  fight().actions.flatMap((each) =>
    each.verb === verb && !each.why_not && each.actor !== null ? [each.actor] : [],
  );

export const CROWD = 12; // more characters than this can be searched

/** @type {(who: Character, sought: string) => boolean} */
export const isSought = ({ name, alias }, sought) =>
  `${name}\n${alias}`.toLowerCase().includes(sought.trim().toLowerCase());

/** One that is gone is only on the page for the cast, once the fight that it lost is past. @param {Character} who */
export const isAtTheTable = (who) => !who.gone || who.part === "defeated";

/** Once a fight is over, a newcomer is there for the next. @param {Character} who */
export const sitsOut = (who) => who.benched || (who.part === "out" && !fight().over);

/** "3", "3d10", or "2/4" when wounded. @param {Api["ClicheView"]} cliche */
export const rating = ({ left, faces, full }) =>
  `${left}${faces === 6 ? "" : `d${faces}`}${left < full ? `/${full}` : ""}`;
