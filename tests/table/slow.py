"""B2 and B14 the slow way: cut the line wherever it meets an edge, and look at every part."""

from fractions import Fraction
from itertools import groupby, pairwise

HAIR = Fraction(1, 10**9)


def edges(outline):
    return pairwise([*outline, outline[0]])


def cross(o, a, b):
    return (a[0] - o[0]) * (b[1] - o[1]) - (a[1] - o[1]) * (b[0] - o[0])


def is_on(point, a, b):
    return cross(a, b, point) == 0 and min(a, b) <= point <= max(a, b)


def contains(outline, point):
    """By winding number, and with the edge included."""
    winding = 0
    for a, b in edges(outline):
        if is_on(point, a, b):
            return True
        if a[0] <= point[0] < b[0] and cross(a, b, point) > 0:
            winding += 1
        elif b[0] <= point[0] < a[0] and cross(a, b, point) < 0:
            winding -= 1
    return winding != 0


def samples(outlines, start, end):
    """Each cut and the middle of each part, in order. Nothing changes in between."""
    cuts = {Fraction(0), Fraction(1)}
    for a, b in (edge for outline in outlines for edge in edges(outline)):
        if slope := cross(a, b, start) - cross(a, b, end):
            cuts.add(Fraction(cross(a, b, start), slope))
    cuts = sorted(cut for cut in cuts if 0 <= cut <= 1)
    for t in sorted(cuts + [(first + last) / 2 for first, last in pairwise(cuts)]):
        yield start[0] + t * (end[0] - start[0]), start[1] + t * (end[1] - start[1])


def sides_taken(outline, point, start, end):
    """The sides of the line on which the piece has some area right next to the point."""
    corners = [c for edge in edges(outline) if is_on(point, *edge) for c in edge]
    across = (start[1] - end[1]) * HAIR, (end[0] - start[0]) * HAIR
    return {
        side
        for side in (1, -1)
        if any(cross(start, end, corner) * side > 0 for corner in corners)
        or contains(outline, (point[0] + side * across[0], point[1] + side * across[1]))
    }


def why_blocked(outlines, start, end):
    grazes = []
    for outline in outlines:
        points = samples([outline], start, end)
        for inside, run in groupby(points, key=lambda point, o=outline: contains(o, point)):
            run = list(run)
            if inside and start not in run and end not in run:
                if len(run) > 1:
                    return "piece"
                grazes.append((run[0], sides_taken(outline, run[0], start, end)))
    for point, (side,) in grazes:
        if any(sides_taken(outline, point, start, end) == {-side} for outline in outlines):
            return "seam"
    return None


def gets_wet(waters, bridges, start, end):
    return any(
        any(contains(water, point) for water in waters)
        and not any(contains(bridge, point) for bridge in bridges)
        for point in samples([*waters, *bridges], start, end)
    )
