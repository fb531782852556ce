<?xml version="1.0" encoding="UTF-8"?>
<lesson id="splitting-rows" version="2">
  <title>Splitting rows</title>
  <teaser position="kayles(7)">
    What happens if you can take matches from the middle of a row?
  </teaser>

  <page id="middle" theory="none">
    <title>Take from the middle</title>
    <text>
      In [term kayles: Kayles] you take one match, or two that stand side by side, from anywhere in
      a row. The gap stays, so one row can become two. The last match wins.
    </text>
    <move position="kayles(5)" deal="kayles([3|7])">
      <hint>What do you know about two equal rows?</hint>
      <done>That leaves [lost: kayles(2,2)], and now you can copy every move.</done>
    </move>
  </page>

  <page id="mirror" theory="none">
    <title>Make your own mirror</title>
    <text>This row has no middle match. Can you still split it into equal halves?</text>
    <win position="kayles(8)" deal="kayles([6|10])">
      <hint>Take the middle two, and then copy each move in the other half.</hint>
      <done>You can win any single Kayles row like that.</done>
    </win>
  </page>

  <page id="cancel" theory="none">
    <title>Measure a row</title>
    <text>
      With unequal rows the mirror isn’t enough, and you need their [term value: values]. Which Nim
      row cancels a Kayles row of 4?
    </text>
    <number position="kayles(4)" ask="missing" deal="kayles([2..3])">
      <done>A Kayles row of 4 has the value [value: kayles(4) = 1], much less than its size.</done>
    </number>
  </page>

  <page id="values">
    <title>Two pieces are a sum</title>
    <text>
      The [term mex: mex] rule still works. A move that splits a row leaves two games, so take the
      nim-sum of their values. Pieces with the values 1 and 2 give [sum: 1 2 = 3].
    </text>
    <strip position="kayles(6)" of="values" given="0..2">
      <done>
        The values jump about. But from size 71 on they repeat every 12, as the Explore page can
        show you.
      </done>
    </strip>
  </page>

  <page id="unequal">
    <title>Unequal rows</title>
    <text>Use the values that you’ve just found, as you would in any other sum.</text>
    <judge position="kayles(3,6)" deal="kayles([1|3],[4|6])">
      <done>
        Both rows have the value [value: kayles(6) = 3], so they cancel as if they were equal.
      </done>
    </judge>
  </page>

  <page id="split-to-win">
    <title>Split to win</title>
    <text>
      Leave a nim-sum of 0. Rows of 1 to 6 have the values [value: kayles(1) = 1], [value: kayles(2)
      = 2], [value: kayles(3) = 3], [value: kayles(4) = 1], [value: kayles(5) = 4] and [value:
      kayles(6) = 3].
    </text>
    <move position="kayles(6,2)" show="values" deal="kayles([5..6],[1..3])">
      <hint>Row A has to come down to the value 2. Which two pieces have that nim-sum?</hint>
    </move>
  </page>

  <check>
    <win deal="kayles([7..10])"/>
    <number show="values" deal="kayles([4..6],[2..3])"/>
    <move deal="kayles([4..5],[1..3])"/>
  </check>

  <recap>
    <point>To win a single Kayles row, split it in the middle and be the mirror.</point>
    <point>A row that splits is a sum, so take the nim-sum of its pieces’ values.</point>
  </recap>
</lesson>
