"""Fit a judgement of positions to the games of `benchmarks.self_play`. It needs torch.

    python -m benchmarks.fit_judgement rough|fine FOLDER... [--passes 6] [--start rough|fine]

Each position learns from those after it and from the result (TD(lambda)), which is far less noisy
than the result alone, and still less with the luck of the dice taken out.
Nothing is learnt across a stray choice. One map in 21 is held back.
"""

import argparse
import pickle
from math import isnan
from pathlib import Path

import numpy as np
import torch

from dustup.opponent.evaluation.features import Features
from dustup.opponent.evaluation.network import log_odds
from dustup.opponent.evaluation.win_chance import file_of, fitted_layers

UNITS, OBJECTIVES = 10, 4  # a side's, at most: a position with more is left out
WIDTHS = {"rough": (56, 40, 6, 24, 48), "fine": (96, 64, 12, 40, 96)}  # as in `new_layers`
LAMBDA, BATCH, RATE = 0.8, 1024, 4e-3


class Games:
    def __init__(self, paths: list[Path]) -> None:
        records = [pickle.loads(path.read_bytes()) for path in paths]
        records = [r for r in records if all(_fits(Features(*side)) for side in r[:2])]
        self.sides = [_padded([Features(*r[side]) for r in records]) for side in (0, 1)]
        self.strayed, self.fortunes, self.results = (
            np.concatenate([r[n] for r in records]) for n in (2, 3, 4)
        )

        self._counts = np.concatenate(
            [np.full(len(r[2]), max(Features(*s).units.shape[1] for s in r[:2])) for r in records]
        )

    def __len__(self) -> int:
        return len(self.results)

    def batches(self, rows: np.ndarray, luck: np.random.Generator) -> list[np.ndarray]:
        """At random, but each of battles of one size, which spares the padding."""
        rows = luck.permutation(rows)
        rows = rows[self._counts[rows].argsort(kind="stable")]
        return [
            rows[start : start + BATCH] for start in luck.permutation(range(0, len(rows), BATCH))
        ]

    def rows(self, rows: np.ndarray | slice) -> list[Features]:
        most = self._counts[rows].max()
        sides = (
            side._replace(
                units=side.units[:, :most],
                present=side.present[:, :most],
                ties=side.ties[..., :most],
            )
            for side in self.sides
        )
        return [Features(*(part[rows].float() for part in side)) for side in sides]

    @torch.no_grad()
    def chances(self, layers: dict) -> np.ndarray:
        parts = (slice(start, start + BATCH) for start in range(0, len(self), BATCH))
        return torch.cat([log_odds(layers, *self.rows(part)) for part in parts]).sigmoid().numpy()

    def targets(self, chances: np.ndarray, trust: float) -> tuple[np.ndarray, np.ndarray]:
        """For the positions that have one. `trust` is how far the result is carried back."""
        targets, later = chances.tolist(), 0.0
        guesses, strayed, results = chances.tolist(), self.strayed.tolist(), self.results.tolist()
        fortunes = self.fortunes.tolist()
        for row in reversed(range(len(self))):
            if not isnan(results[row]):
                later = results[row]
            later = guesses[row] if strayed[row] and trust < 1 else later - fortunes[row]
            targets[row] = later
            later = trust * later + (1 - trust) * guesses[row]
        return np.flatnonzero(~self.strayed), np.array(targets, dtype=np.float32)

    def errors(self, layers: dict) -> str:
        chances = self.chances(layers)
        (rows, ends), (_, steps) = self.targets(chances, 1), self.targets(chances, 0)
        by_end, by_step = (np.mean((chances - later)[rows] ** 2) ** 0.5 for later in (ends, steps))
        return f"off the result by {by_end:.2%}, and off its own next judgement by {by_step:.2%}"


def _fits(side: Features) -> bool:
    return side.units.shape[1] <= UNITS and side.shares.shape[1] <= OBJECTIVES


def _padded(sides: list[Features]) -> Features:
    parts = []
    for arrays in zip(*sides, strict=True):
        shape = np.max([array.shape for array in arrays], axis=0)
        whole, start = np.zeros((sum(map(len, arrays)), *shape[1:]), dtype=np.float16), 0
        for array in arrays:
            whole[slice(start, start := start + len(array)), *map(slice, array.shape[1:])] = array
        parts.append(torch.from_numpy(whole))
    return Features(*parts)


def new_layers(side: Features, widths: tuple[int, ...]) -> dict[str, torch.Tensor]:
    seen, unit, carried, objective, whole = widths
    totals, tied = side.totals.shape[-1], (side.ties.shape[2], carried)
    shapes = {
        "unit": (side.units.shape[-1], seen),
        "unit_totals": (totals, seen),
        "unit_again": (seen, unit),
        "objective": (side.objectives.shape[-1], objective),
        "our_ties": (*tied, objective),
        "their_ties": (*tied, objective),
        "objectives": (objective, whole),
        "ours": (unit, whole),
        "theirs": (unit, whole),
        "totals": (totals, whole),
        "verdict": (whole,),
    }
    return {name: torch.randn(shape) * 0.7 / shape[0] ** 0.5 for name, shape in shapes.items()}


def seeded(layer: torch.Tensor, earlier: np.ndarray) -> torch.Tensor:
    """With a narrower network's numbers in its corner. What is new counts for nothing as yet."""
    earlier = earlier.reshape(*layer.shape[:-2], -1, earlier.shape[-1]).squeeze()
    layer[..., : earlier.shape[-1] if layer.ndim > 1 else None] = 0
    layer[*map(slice, earlier.shape)] = torch.tensor(earlier)
    return layer


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("judgement", choices=WIDTHS)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--passes", type=int, default=6)
    parser.add_argument("--rate", type=float, default=RATE)
    parser.add_argument("--start", choices=WIDTHS, help="from its numbers, and not afresh")
    args = parser.parse_args()
    torch.manual_seed(1)
    luck = np.random.default_rng(1)
    paths = sorted(path for folder in args.folders for path in folder.glob("*.pickle"))
    held = {path for path in paths if int(path.name.split("-")[0]) % 21 == 0}
    games, held_back = Games([p for p in paths if p not in held]), Games(sorted(held))
    layers = new_layers(games.sides[0], WIDTHS[args.judgement])
    for name, earlier in fitted_layers(args.start).items() if args.start else ():
        layers[name] = seeded(layers[name], earlier)
    layers |= {name: layers[name].flatten(end_dim=1) for name in ("our_ties", "their_ties")}
    fitter = torch.optim.AdamW(
        [layer.requires_grad_() for layer in layers.values()], weight_decay=0.02
    )
    steps = args.passes * -(-int((~games.strayed).sum()) // BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        fitter, args.rate, total_steps=steps, pct_start=0.05
    )
    print(f"{len(games):,} positions of {np.isfinite(games.results).sum():,} games")
    print(f"at first: {held_back.errors(layers)}")
    for number in range(args.passes):
        is_blank = not (args.start or number)
        chances = np.zeros(len(games)) if is_blank else games.chances(layers)
        rows, targets = games.targets(chances, 1 if is_blank else LAMBDA)
        for batch in games.batches(rows, luck):
            odds = log_odds(layers, *games.rows(batch))
            loss = torch.nn.functional.binary_cross_entropy_with_logits(
                odds, torch.from_numpy(targets[batch])
            )
            fitter.zero_grad()
            loss.backward()
            fitter.step()
            schedule.step()
        print(f"pass {number + 1}: {held_back.errors(layers)}", flush=True)
    numbers = {name: layer.detach().numpy().astype(np.float16) for name, layer in layers.items()}
    np.savez_compressed(str(file_of(args.judgement)), **numbers)


if __name__ == "__main__":
    main()
