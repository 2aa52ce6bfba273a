"""The opening tree: the main lines, Stockfish's verdict on them, and what grows around them."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterable

from chessboard import START, Chessboard
from lines import Line
from opponent import appeal
from stockfish import Scores, Stockfish

DEPTH = 10
DOUBT_DEPTH = 14
APPEAL_DEPTH = 16  # for a main-line move that fails at the first depth
CANDIDATES = 3

# In centipawns. A main line has practice on its side, so it may lose more at this small depth.
MAIN_LINE_LOSS = 45
OTHER_LOSS = 15
EQUAL_LOSS = 10
POOR_SCORE = -85  # below this only the best moves will do, so that small losses cannot add up
DECIDED_SCORE = 200  # beyond this the search needs no help

MAIN_LINE_WEIGHT = 8  # of each named line against an unnamed move, as in the book's compiler
THEORY_SHARE = 0.6  # how often the opponent finds a move that the book knows
LAST_PLY = 30
MATERIAL_DOUBT = 4  # compensation for material counts as doubt, divided by this


def _shares(weights: dict[str, float], total: float) -> dict[str, float]:
    scale = total / sum(weights.values())
    return {move: weight * scale for move, weight in weights.items()}


class Tree:
    def __init__(self, lines: Iterable[Line], referee: Stockfish) -> None:
        self.referee = referee
        self.scores: dict[str, Scores] = {}  # of each position in the book
        self.named: dict[str, Counter[str]] = defaultdict(Counter)  # lines through each move
        self.answered: dict[str, set[str]] = defaultdict(set)  # moves that lead on in the book
        self._deepened: set[str] = set()
        self._marked: set[tuple[str, str]] = set()
        for line in lines:
            for ply in line:
                self.named[ply.position][ply.move] += 1
                if ply.marked:
                    self._marked.add((ply.position, ply.move))

    def _main_moves(self, position: str) -> list[str]:
        named = self.named.get(position, ())
        return [move for move in named if (position, move) not in self._marked]

    def _search(self, position: str, depth: int, count: int) -> Scores:
        scores = self.referee.analyse(position, depth, count)
        for move in self._main_moves(position):
            if move not in scores:
                scores |= self.referee.analyse(position, depth, 1, [move])
        return scores

    def _analyse(self, position: str) -> None:
        if position not in self.scores:
            self.scores[position] = self._search(position, DEPTH, CANDIDATES)

    def _deepen(self, position: str, depth: int, count: int) -> None:
        self.scores[position] = self._search(position, depth, count)
        self._deepened.add(position)

    def check_main_lines(self) -> None:
        for position in self.named:
            self._analyse(position)
        for position in self.named:
            if not set(self._main_moves(position)) <= set(self.playable(position)):
                self._deepen(position, APPEAL_DEPTH, 1)

    def _second_opinion(self, position: str, move: str) -> int:
        """The move's score according to the position that it leads to, if that was analysed."""
        replies = self.scores.get(Chessboard(position).after(move))
        return -max(replies.values()) if replies else self.scores[position][move]

    def _doubt(self, position: str) -> int:
        """High where two searches disagree, or where the score rests on a sacrifice."""
        chessboard, scores = Chessboard(position), self.scores[position]
        doubts = [0]
        for move in self._candidates(position):
            doubts.append(abs(scores[move] - self._second_opinion(position, move)))
            if not chessboard.is_capture(move):
                doubts.append(abs(scores[move] - chessboard.material()) // MATERIAL_DOUBT)
        return max(doubts)

    def settle_doubts(self, positions: int) -> None:
        """Searches deeper in so many positions, those with the least reliable scores."""
        shallow = [position for position in self.scores if position not in self._deepened]
        for position in heapq.nlargest(positions, shallow, key=self._doubt):
            self._deepen(position, DOUBT_DEPTH, CANDIDATES - 1)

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
        candidates = self._candidates(position)
        if not candidates or position in self._deepened:
            return candidates
        first = self.scores[position]
        means = {m: (first[m] + self._second_opinion(position, m)) // 2 for m in candidates}
        return self._sound(position, means)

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
            position = Chessboard(parent).after(move) if parent else START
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
