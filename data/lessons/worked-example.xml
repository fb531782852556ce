<?xml version="1.0" encoding="UTF-8"?>
<lesson id="worked-example" version="2">
  <title>A worked example</title>
  <teaser position="sub{1,2}(7) + nim(1,3,3,4)">
    There are thirteen moves here, and only one of them wins.
  </teaser>

  <page id="first-part">
    <title>One game at a time</title>
    <text>
      We’ll solve this row of 7, where you take 1 or 2, beside Nim rows of 1, 3, 3 and 4. Start by
      finding the [term value: value] of the 7.
    </text>
    <number position="sub{1,2}(7)" deal="sub{1,2}([8..13])"/>
  </page>

  <page id="second-part">
    <title>The Nim rows</title>
    <text>A Nim row’s value is its size, so these four just need a [term nim-sum: nim-sum].</text>
    <number position="1 3 3 4" deal="1 [a=2..3] [a] [4..7]">
      <hint>The two rows of 3 cancel.</hint>
      <done>[sum: 1 3 3 4 = 5].</done>
    </number>
  </page>

  <page id="total">
    <title>Put them together</title>
    <text>
      The row of 7 has the value [value: sub{1,2}(7) = 1], and the Nim rows have the value [value: 1
      3 3 4 = 5].
    </text>
    <number position="sub{1,2}(7) + nim(1,3,3,4)" show="values" deal="sub{1,2}([7..8]) + nim(1,3,3,[5..7])">
      <done>[sum: 1 5 = 4]. That isn’t 0, so you can win.</done>
    </number>
  </page>

  <page id="only-move">
    <title>Thirteen moves</title>
    <text>
      Leave a nim-sum of 0. Two moves are tempting: winning the Nim rows by themselves, and treating
      the 7 as a Nim row. Do they work?
    </text>
    <all-moves position="sub{1,2}(7) + nim(1,3,3,4)" show="sum" deal="sub{1,2}([7|10]) + nim(1,[a=2..3],[a],[4..6])">
      <done>Only emptying row E wins. It leaves the values [sum: 1 1 3 3 = 0].</done>
    </all-moves>
  </page>

  <page id="three-moves">
    <title>Was that luck?</title>
    <text>
      Last time the row’s size, the number you took and the nim-sum were all 4, so a wrong method
      might have worked too. Try your method on this one.
    </text>
    <all-moves position="sub{1,2}(6) + nim(4,5,6)" show="digits" deal="sub{1,2}([7..8]) + nim(4,[5..6],7)">
      <hint>
        The nim-sum is [value: sub{1,2}(6) + nim(4,5,6) = 7]. Flip all three digits of a row to see
        what you should leave there.
      </hint>
      <done>The winning moves take 1, 3 and 5. None of them takes 7, the nim-sum.</done>
    </all-moves>
  </page>

  <page id="upwards">
    <title>One last surprise</title>
    <text>A Nim row’s value can only go down. Is that true of every row?</text>
    <all-moves position="sub{1,2}(3) + nim(1)" show="sum" deal="sub{1,2}([6|9]) + nim([1..2])">
      <hint>Row A has the value 0. Which values can it reach?</hint>
      <done>
        Taking 2 from row A raises its value from 0 to 1, and that wins too. So check every row.
      </done>
    </all-moves>
  </page>

  <check>
    <number deal="sub{1,2}([7..11]) + nim([1..3],[4..7])"/>
    <move deal="sub{1,2}([7..11]) + nim([1..3],[4..7])"/>
    <win deal="sub{1,2}([7..8]) + nim([2..3],4,[5..6])"/>
  </check>

  <recap>
    <point>Find each game’s value, take their nim-sum, and make it 0.</point>
    <point>A winning move can raise a value as well as lower it.</point>
  </recap>
</lesson>
