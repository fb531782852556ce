<?xml version="1.0" encoding="UTF-8"?>
<lesson id="win-or-lose" version="2" theory="none">
  <title>Win or lose isn’t enough</title>
  <teaser position="sub{1,2}(4)" beside="1">
    Put two games side by side. If you can win each one, can you win both together?
  </teaser>

  <page id="alone">
    <title>A row with its own rule</title>
    <text>
      From now on, a row can have a rule of its own. This one lets you take 1 or 2, so its traps are
      the multiples of 3.
    </text>
    <judge position="sub{1,2}(4)" deal="sub{1,2}([4..9])">
      <done>
        A row of [won: sub{1,2}(4)] is a win, and so is a row of [won: sub{1,2}(5)]. Are they the
        same kind of win?
      </done>
    </judge>
  </page>

  <page id="four-and-one">
    <title>Add one match</title>
    <text>
      Put a single Nim match [term orthogonal-sum: beside] the row of 4. We write the sign ⊥ between
      the two sides. On your turn you move on one side only, by that side’s rule. Whoever makes the
      last move of all wins.
    </text>
    <judge position="sub{1,2}(4)" beside="1" deal="sub{1,2}([1..4])">
      <done>
        Each side is a win, but together they’re a trap. We say that the single match cancels the
        row of 4.
      </done>
    </judge>
  </page>

  <page id="five-and-one">
    <title>Now try five</title>
    <text>
      The first side is a win again, and the second is the same single match. Does it cancel the 5
      too?
    </text>
    <judge position="sub{1,2}(5)" beside="1" deal="sub{1,2}([4..7])">
      <done>
        So 4 and 5 are different kinds of win. To put games together, we need to know more than who
        wins each one.
      </done>
    </judge>
  </page>

  <page id="measure">
    <title>Measure it with a Nim row</title>
    <text>One match didn’t cancel the 5. Perhaps a longer Nim row will.</text>
    <number position="sub{1,2}(5)" ask="missing" deal="sub{1,2}([2|8])">
      <done>
        A Nim row of 2 cancels it. We say that the row of 5 has the value 2, and the row of 4 has
        the value 1.
      </done>
    </number>
  </page>

  <page id="zero">
    <title>Measure a trap</title>
    <text>
      A game’s [term value: value] is the size of the Nim row that cancels it. What if the game is a
      trap already?
    </text>
    <number position="sub{1,2}(6)" ask="missing" deal="sub{1,2}([3|9])">
      <question>How many matches does row B need, for this to be a trap?</question>
      <done>
        A trap needs nothing added, so its value is 0. Wins come in many kinds: 1, 2, 3 and so on.
      </done>
    </number>
  </page>

  <check>
    <number ask="missing" deal="sub{1,2}([7..9])"/>
    <number ask="missing" deal="sub{1,2,3}([2..5])"/>
    <move deal="sub{1,2}([4..6]) + nim([4..6])"/>
  </check>

  <recap>
    <point>Two wins side by side can make a trap or a win.</point>
    <point>A game’s value is the size of the Nim row that cancels it.</point>
    <point>Traps have the value 0.</point>
  </recap>
</lesson>
