<?xml version="1.0" encoding="UTF-8"?>
<lesson id="splitting-rows" version="1">
  <title>Splitting rows</title>

  <page id="middle" theory="none">
    <title>Take from the middle</title>
    <text>
      In [term kayles: Kayles] you take one match, or two neighbours, from anywhere in a row. The
      gap stays, so a row can split in two. The last match wins.
    </text>
    <move position="kayles(5)">
      <hint>What do you know about two equal rows?</hint>
      <done>That leaves [lost: kayles(2,2)], and you can copy every move.</done>
    </move>
  </page>

  <page id="mirror" theory="none">
    <title>Make your own mirror</title>
    <text>This row has no middle match. Can you still split it into equal halves?</text>
    <win position="kayles(8)">
      <hint>Take the middle two. Then copy each move in the other half.</hint>
      <done>
        One Kayles row is always a win: take its middle one or two, and be the mirror.
      </done>
    </win>
  </page>

  <page id="cancel" theory="none">
    <title>What is a row worth?</title>
    <text>
      With unequal rows the mirror is not enough, and you need their [term value: values]. Find by
      play the Nim row that cancels a Kayles row of 4.
    </text>
    <number position="kayles(4)" ask="missing">
      <done>A Kayles row of 4 has the value [value: kayles(4) = 1], far less than its size.</done>
    </number>
  </page>

  <page id="values">
    <title>Two pieces are a sum</title>
    <text>
      The [term mex: mex] rule still holds. A move that splits a row leaves two games, so its value
      is the nim-sum of theirs. Pieces with the values 1 and 2 give [sum: 1 2 = 3].
    </text>
    <strip position="kayles(6)" of="values" given="0..2">
      <done>The values jump about, but each follows from the earlier ones.</done>
    </strip>
  </page>

  <page id="unequal">
    <title>Unequal rows</title>
    <text>Use the values that you have just found, and add them as in any other sum.</text>
    <judge position="kayles(3,6)">
      <done>Both rows have the value [value: kayles(6) = 3], so they cancel like equal rows.</done>
    </judge>
  </page>

  <page id="split-to-win">
    <title>Split to win</title>
    <text>
      Leave a nim-sum of 0. From size 1 up, the values are [value: kayles(1) = 1], [value: kayles(2)
      = 2], [value: kayles(3) = 3], [value: kayles(4) = 1], [value: kayles(5) = 4] and [value:
      kayles(6) = 3].
    </text>
    <move position="kayles(6,2)" show="values">
      <hint>Row A must come down to the value 2. Which two pieces have that nim-sum?</hint>
    </move>
  </page>

  <page id="own-numbers">
    <title>Your own numbers</title>
    <text>
      The same method solves any game that splits rows, if the last move wins.
      The values of Kayles look lawless, yet from
      size 71 on they repeat with [term period: period] 12. The Explore page shows it.
    </text>
    <try position="kayles(7,4)" show="values"/>
  </page>
</lesson>
