<?xml version="1.0" encoding="UTF-8"?>
<lesson id="win-or-lose" version="1" theory="none">
  <title>Win or lose is not enough</title>

  <page id="alone">
    <title>An old friend</title>
    <text>
      In this part, rows can have rules of their own. This one allows taking 1 or 2. You solved it
      in “First steps”.
    </text>
    <judge position="sub{1,2}(4)">
      <done>
        [won: sub{1,2}(4)] is winning, and so is [won: sub{1,2}(5)]. By themselves they look alike.
      </done>
    </judge>
  </page>

  <page id="four-and-one">
    <title>Add one match</title>
    <text>
      Put a Nim row of one match [term orthogonal-sum: beside it]. The sign for that is ⊥. On your
      turn you move in either row, by that row’s rule.
    </text>
    <judge position="sub{1,2}(4)" beside="1">
      <done>
        Side by side, written [lost: sub{1,2}(4) ⊥ 1], they are losing. We say that the single match
        cancels the 4.
      </done>
    </judge>
  </page>

  <page id="five-and-one">
    <title>The same, with five</title>
    <text>The left row is winning again, and the right is the same single match.</text>
    <judge position="sub{1,2}(5)" beside="1">
      <done>
        So 4 and 5 are winning in different ways. To add games, we need to know more about each than
        who wins.
      </done>
    </judge>
  </page>

  <page id="measure">
    <title>Measure it with a Nim row</title>
    <text>One match did not cancel the 5. Which Nim row does?</text>
    <number position="sub{1,2}(5)" ask="missing">
      <done>
        A Nim row of 2 cancels it. We say that this row has the value 2, while the row of 4 has the
        value 1.
      </done>
    </number>
  </page>

  <page id="zero">
    <title>Measure a losing row</title>
    <text>
      The [term value: value] of a game is the size of the Nim row that cancels it. The next lesson
      shows that there is always one. What about a row that is losing already?
    </text>
    <number position="sub{1,2}(6)" ask="missing">
      <done>
        The losing positions have the value 0. The winning ones come in many kinds: 1, 2, 3 and so
        on.
      </done>
    </number>
  </page>

  <page id="own-numbers">
    <title>Your own numbers</title>
    <text>Change row A, and see which Nim row cancels it. Can you find a pattern?</text>
    <try position="sub{1,2}(7)" law="missing"/>
  </page>
</lesson>
