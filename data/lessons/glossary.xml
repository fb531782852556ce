<?xml version="1.0" encoding="UTF-8"?>
<glossary>
  <term id="basis">
    <title>Basis</title>
    <text>
      A set of numbers from which you can make every number in exactly one way. For ⊕, the powers of
      two are a basis.
    </text>
  </term>
  <term id="binary">
    <title>Binary digits</title>
    <text>
      A way to write a number, with a 1 for each power of two that it holds and a 0 for each that it
      lacks, largest first. 5 is 4 + 1, so it’s written 101.
    </text>
  </term>
  <term id="block">
    <title>Block</title>
    <text>
      All the numbers below some power of two, such as 0 to 3 or 0 to 7. A block is closed: the ⊕ of
      any two of its numbers is in it too.
    </text>
  </term>
  <term id="bundle">
    <title>Bundle</title>
    <text>
      A group of 1, 2, 4, 8, 16 … matches. Every row can be tied into bundles of different sizes in
      exactly one way.
    </text>
  </term>
  <term id="fibonacci">
    <title>Fibonacci numbers</title>
    <text>
      The numbers 1, 2, 3, 5, 8, 13, 21 and so on. From 3 on, each is the sum of the two before it.
    </text>
  </term>
  <term id="golden-ratio">
    <title>Golden ratio</title>
    <text>
      The number φ = (1 + √5) / 2, about 1.618. The ratio of two neighbouring Fibonacci numbers comes
      ever closer to it.
    </text>
  </term>
  <term id="impartial">
    <title>Impartial game</title>
    <text>
      A game with no luck and nothing hidden, in which both players have the same moves. Nim is one.
      Chess is not, since each player moves only their own pieces.
    </text>
  </term>
  <term id="induction">
    <title>Induction</title>
    <text>
      A way to prove something for all cases. You prove it for any one case while assuming it for
      all smaller ones. Then there can’t be a smallest case where it fails, so it never fails.
    </text>
  </term>
  <term id="kayles">
    <title>Kayles</title>
    <text>
      A game named after skittles. A move takes one match, or two neighbours, from anywhere in a
      row. The gap stays, so the row may split in two.
    </text>
  </term>
  <term id="losing">
    <title>Trap</title>
    <text>
      A position that you lose if it’s your move and your opponent plays well, such as [lost: 2 2].
      No move leads from one trap to another. Textbooks call it a losing position, or a P-position,
      because the previous player wins.
    </text>
  </term>
  <term id="mex">
    <title>Mex</title>
    <text>
      The smallest whole number, from 0 up, that is missing from a list. The mex of 0, 1 and 3 is 2.
    </text>
  </term>
  <term id="mirror">
    <title>Mirror strategy</title>
    <text>
      Copying each of your opponent’s moves in an equal row, so that you always have a reply.
    </text>
  </term>
  <term id="misere">
    <title>Misère play</title>
    <text>
      Playing so that whoever makes the last move loses. The usual way, where the last move wins, is
      called normal play.
    </text>
  </term>
  <term id="missing-row">
    <title>Missing row</title>
    <text>
      The one extra Nim row that turns a position into a trap. For rows of a and b it’s written a ⊕
      b.
    </text>
  </term>
  <term id="nim-sum">
    <title>Nim-sum</title>
    <text>
      What is left over when equal bundles pair off: binary addition without carrying, written ⊕.
      For example, [sum: 5 6 = 3]. Programmers call it XOR.
    </text>
  </term>
  <term id="orthogonal-sum">
    <title>Orthogonal sum</title>
    <text>
      Two positions side by side, written X ⊥ Y. A move is made in just one of them. Many books call
      it simply the sum of the games.
    </text>
  </term>
  <term id="period">
    <title>Period</title>
    <text>
      How many values go by before a repeating pattern starts again. In 0, 1, 2, 0, 1, 2 … the
      period is 3.
    </text>
  </term>
  <term id="position">
    <title>Position</title>
    <text>
      The state of a game when it’s someone’s turn. In Nim it’s written as the sizes of the rows,
      such as [rows: 3 4 5].
    </text>
  </term>
  <term id="reversible">
    <title>Reversible move</title>
    <text>A move that your opponent can undo straight away, so it gains you nothing.</text>
  </term>
  <term id="strategy-stealing">
    <title>Strategy stealing</title>
    <text>
      A way to prove that the first player wins, without finding a winning move. You show that if
      the second player had a winning reply, the first could have played it instead.
    </text>
  </term>
  <term id="value">
    <title>Value</title>
    <text>
      The size of the Nim row that a game plays like. It’s the mex of the values one move away, and
      it’s 0 exactly for traps. Textbooks call it the Sprague–Grundy value.
    </text>
  </term>
  <term id="vector-space">
    <title>Vector space</title>
    <text>
      Things that can be added in any order and grouping, with a zero and with opposites, and that
      can be multiplied by scalars. For ⊕ the scalars are 0 and 1, and each number is its own
      opposite.
    </text>
  </term>
  <term id="winning">
    <title>Win</title>
    <text>
      A position that you can be sure to win if it’s your move, such as [won: 2 3]. Some move from
      it leaves a trap. Textbooks call it an N-position, because the next player wins.
    </text>
  </term>
  <term id="zeckendorf">
    <title>Fibonacci parts</title>
    <text>
      Every whole number from 1 up is a sum of different Fibonacci numbers, no two of them
      neighbours, in exactly one way: take the largest that fits, again and again. Textbooks call
      this the Zeckendorf representation.
    </text>
  </term>
</glossary>
