<?xml version="1.0" encoding="UTF-8"?>
<lesson id="repeating-values" version="1">
  <title>Why 0, 1, 2 repeats</title>

  <page id="continue">
    <title>Keep going</title>
    <text>
      Back to taking 1 or 2. Go on with the [term mex: mex] rule, and notice which cells you need to
      look at.
    </text>
    <strip position="sub{1,2}(9)" of="values" given="0..4">
      <done>0, 1, 2, over and over. But will it go on for ever?</done>
    </strip>
  </page>

  <page id="window">
    <title>What decides the next value?</title>
    <text>Think about what you looked at each time.</text>
    <strip position="sub{1,2}(9)" of="values" given="*"/>
    <choose position="sub{1,2}(10)">
      <question>Which values decide a new one?</question>
      <option position="sub{1,2}(10)" move="A-2">
        <label>The one before it</label>
        <why>Not in general. From 10 you can reach 8 as well as 9, and the mex needs both.</why>
      </option>
      <option right="yes">
        <label>The two before it</label>
        <why>
          A move takes at most 2, so nothing further back matters, and neither does the size itself.
        </why>
      </option>
      <option position="sub{1,2}(10)" move="A-2">
        <label>All those before it</label>
        <why>From 10 you cannot reach 7 or less, so those values do not count.</why>
      </option>
    </choose>
  </page>

  <page id="why">
    <title>Why it goes on for ever</title>
    <text>
      Seeing a pattern many times proves nothing. But here, seeing one pair come back is enough.
    </text>
    <proof>
      <step position="sub{1,2}(0,1)" show="values">
        The sizes 0 and 1 have the values [value: sub{1,2}(0) = 0] and [value: sub{1,2}(1) = 1].
      </step>
      <step position="sub{1,2}(3,4)" show="values">
        The sizes 3 and 4 have the same pair of values.
      </step>
      <step position="sub{1,2}(2,5)" show="values">
        The same pair gives the same mex. So 5 has the same value as 2.
      </step>
      <step position="sub{1,2}(3,6)" show="values">
        That makes the next pairs equal too, and the next, without end. The values repeat every 3.
      </step>
    </proof>
  </page>

  <page id="far">
    <title>Jump far ahead</title>
    <text>
      The length of the repeating block is the [term period: period]. Once it is proved, you can
      skip any number of whole blocks.
    </text>
    <number position="sub{1,2}(50)">
      <hint>48 is a multiple of 3, so 50 has the same value as 2.</hint>
      <done>
        50 is 2 more than a multiple of 3, so its value is [value: sub{1,2}(50) = 2]. A row of a
        million is no harder.
      </done>
    </number>
  </page>

  <page id="shortest">
    <title>The shortest block</title>
    <text>
      These are the values for taking 1 or 3. The period is the length of the shortest block that
      repeats.
    </text>
    <strip position="sub{1,3}(11)" of="values" given="*"/>
    <number position="sub{1,3}(11)" ask="period"/>
  </page>

  <page id="longer">
    <title>Do not stop too early</title>
    <text>
      Now take 1, 3 or 4. A move takes up to four, so a stretch of four values must come back before
      you can be sure.
    </text>
    <strip position="sub{1,3,4}(14)" of="values" given="*"/>
    <number position="sub{1,3,4}(14)" ask="period">
      <done>
        It began 0, 1, 0, 1, but the period is 7. There are only so many possible stretches, so
        every rule with a finite list of moves repeats in the end.
      </done>
    </number>
  </page>

  <page id="own-numbers">
    <title>Your own numbers</title>
    <text>Choose a size, and check its value against the size 7 below it.</text>
    <try position="sub{1,3,4}(13)" law="mex"/>
  </page>
</lesson>
