"""The opening tree: the main lines, Stockfish's verdict on them, and what grows around them."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterable

from board import START, Board
from lines import Line
from opponent import appeal
from stockfish import Scores, Stockfish

DEPTH = 10
CANDIDATES = 3

# In centipawns. A main line has practice on its side, so it may lose more at this small depth.
MAIN_LINE_LOSS = 45
OTHER_LOSS = 20
EQUAL_LOSS = 10
POOR_SCORE = -85  # below this only the best moves will do, so that small losses cannot add up
DECIDED_SCORE = 200  # beyond this the search needs no help

MAIN_LINE_WEIGHT = 8  # of each named line against an unnamed move, as in the book's compiler
THEORY_SHARE = 0.6  # how often the opponent finds a move that the book knows
LAST_PLY = 30


def _shares(weights: dict[str, float], total: float) -> dict[str, float]:
    scale = total / sum(weights.values())
    return {move: weight * scale for move, weight in weights.items()}


class Tree:
    def __init__(self, lines: Iterable[Line], referee: Stockfish) -> None:
        self.referee = referee
        self.scores: dict[str, Scores] = {}  # of each position in the book
        self.named: dict[str, Counter[str]] = defaultdict(Counter)  # lines through each move
        self.answered: dict[str, set[str]] = defaultdict(set)  # moves that lead on in the book
        self._marked: set[tuple[str, str]] = set()
        for line in lines:
            for ply in line.plies:
                self.named[ply.position][ply.move] += 1
                if ply.marked:
                    self._marked.add((ply.position, ply.move))

    def _analyse(self, position: str) -> None:
        if position in self.scores:
            return
        scores = self.referee.analyse(position, DEPTH, CANDIDATES)
        for move in self.named.get(position, ()):
            if move not in scores and (position, move) not in self._marked:
                scores |= self.referee.analyse(position, DEPTH, 1, [move])
        self.scores[position] = scores

    def check_main_lines(self) -> None:
        for position in self.named:
            self._analyse(position)

    def _sound(self, position: str, scores: Scores) -> list[str]:
        best = max(scores.values())
        named = self.named.get(position, ())

        def allowed_loss(move: str) -> int:
            if scores[move] < POOR_SCORE:
                return EQUAL_LOSS
            return MAIN_LINE_LOSS if move in named else OTHER_LOSS

        return [move for move, score in scores.items() if best - score <= allowed_loss(move)]

    def _candidates(self, position: str) -> list[str]:
        sound = self._sound(position, self.scores[position])
        return [move for move in sound if (position, move) not in self._marked]

    def playable(self, position: str) -> list[str]:
        """The candidates that stand up to the analysis of the position that they lead to."""
        board = Board(position)
        second_opinion = {}
        for move in self._candidates(position):
            first = self.scores[position][move]
            replies = self.scores.get(board.after(move))
            second_opinion[move] = (first - max(replies.values())) // 2 if replies else first
        return self._sound(position, second_opinion) if second_opinion else []

    def _chances(self, position: str, device_to_move: bool) -> dict[str, float]:
        named = self.named.get(position, Counter())
        moves = self._candidates(position) + ([] if device_to_move else list(named))
        known = {move: float(MAIN_LINE_WEIGHT * named[move] or 1) for move in moves}
        if device_to_move:
            return _shares(known, 1) if known else {}
        chances = _shares(appeal(position, self.referee), 1 - THEORY_SHARE)
        for move, share in _shares(known, THEORY_SHARE).items():
            chances[move] = chances.get(move, 0) + share
        return chances

    def widen(self, positions: int) -> None:
        """Adds positions, those that the device is most likely to meet first."""
        queue = [(-1.0, 0, device_to_move, "", "") for device_to_move in (True, False)]
        seen = set()
        while queue and len(self.scores) < positions:
            priority, ply, device_to_move, parent, move = heapq.heappop(queue)
            position = Board(parent).after(move) if parent else START
            self._analyse(position)
            if not self.scores[position]:
                del self.scores[position]  # the game is over
                continue
            self.answered[parent].add(move)
            decided = abs(max(self.scores[position].values())) > DECIDED_SCORE
            if decided or ply == LAST_PLY or (position, device_to_move) in seen:
                continue
            seen.add((position, device_to_move))
            for reply, chance in self._chances(position, device_to_move).items():
                entry = (priority * chance, ply + 1, not device_to_move, position, reply)
                heapq.heappush(queue, entry)
