<?xml version="1.0" encoding="UTF-8"?>
<lesson id="worked-example" version="1">
  <title>A worked example</title>

  <page id="first-part">
    <title>One part at a time</title>
    <text>
      You will solve a row of 7, from which a move takes 1 or 2, beside Nim rows of 1, 3, 3 and 4.
      First find the [term value: value] of the odd one out.
    </text>
    <number position="sub{1,2}(7)"/>
  </page>

  <page id="second-part">
    <title>The Nim rows</title>
    <text>A Nim row’s value is its size, so these four need only a [term nim-sum: nim-sum].</text>
    <number position="1 3 3 4">
      <hint>The two rows of 3 cancel.</hint>
      <done>[sum: 1 3 3 4 = 5].</done>
    </number>
  </page>

  <page id="total">
    <title>The whole position</title>
    <text>
      Now add the two parts: the values [value: sub{1,2}(7) = 1] and [value: 1 3 3 4 = 5].
    </text>
    <number position="sub{1,2}(7) + nim(1,3,3,4)" show="values">
      <done>[sum: 1 5 = 4]. That is not 0, so you can win.</done>
    </number>
  </page>

  <page id="only-move">
    <title>Thirteen moves</title>
    <text>
      There are thirteen moves here. Beware of winning only the Nim part, and of treating the 7 as a
      Nim row.
    </text>
    <all-moves position="sub{1,2}(7) + nim(1,3,3,4)" show="sum">
      <done>Only emptying row E wins. It leaves the values [sum: 1 1 3 3 = 0].</done>
    </all-moves>
  </page>

  <page id="three-moves">
    <title>Was that luck?</title>
    <text>
      Last time the row, the amount and the nim-sum were all 4, so a wrong method could have passed.
      Here they all differ.
    </text>
    <all-moves position="sub{1,2}(6) + nim(4,5,6)" show="digits">
      <hint>
        The nim-sum is [value: sub{1,2}(6) + nim(4,5,6) = 7]. Flip all three digits of a row to get
        its target.
      </hint>
      <done>The three winning moves take 1, 3 and 5, and none takes the nim-sum, 7.</done>
    </all-moves>
  </page>

  <page id="upwards">
    <title>One last surprise</title>
    <text>A Nim row can only go down in value. Is that true of every row?</text>
    <all-moves position="sub{1,2}(3) + nim(1)" show="sum">
      <hint>Row A has the value 0. Which values can it move to?</hint>
      <done>
        Taking 2 from row A raises its value from 0 to 1, and wins too. To find every winning move,
        check every row.
      </done>
    </all-moves>
  </page>

  <page id="final">
    <title>The final game</title>
    <text>No table, and a perfect opponent. You have all that you need.</text>
    <win position="sub{1,2}(8) + nim(3,4,6)">
      <done>
        That is the Sprague–Grundy theorem at work. The Practice page has as many more as you like.
      </done>
    </win>
  </page>
</lesson>
