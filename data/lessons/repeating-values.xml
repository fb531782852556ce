<?xml version="1.0" encoding="UTF-8"?>
<lesson id="repeating-values" version="2">
  <title>Why values repeat</title>
  <teaser position="sub{1,2}(12)">What’s the value of a row of a million?</teaser>

  <page id="continue">
    <title>Keep going</title>
    <text>
      We’re back to taking 1 or 2. Carry on with the [term mex: mex] rule, and notice how far back
      you have to look.
    </text>
    <strip position="sub{1,2}(8)" of="values" given="0..4">
      <done>It goes 0, 1, 2, over and over. But will it do that for ever?</done>
    </strip>
  </page>

  <page id="window">
    <title>What decides the next value?</title>
    <text>Think about which values you looked at each time.</text>
    <choose position="sub{1,2}(10)" show="strip">
      <question>Which values do you need, to work out a new one?</question>
      <option>
        <label>Just the one before it</label>
        <why>
          One isn’t enough. From 10 you can reach 8 as well as 9, and the mex looks at both.
        </why>
      </option>
      <option right="yes">
        <label>The two before it</label>
        <why>
          A move takes at most 2, so nothing further back matters. Nor does the size of the row.
        </why>
      </option>
      <option>
        <label>All the ones before it</label>
        <why>You don’t need that many. From 10, no arrow reaches 7 or less.</why>
      </option>
    </choose>
  </page>

  <page id="why">
    <title>Why it goes on for ever</title>
    <text>A pattern can hold for a long time and then break. Here’s why this one can’t.</text>
    <proof result="periodic">
      <text>
        If a rule allows only finitely many numbers to be taken, its values repeat from some size
        on.
      </text>
      <step position="sub{1,2}(5)" show="strip">
        Let k be the most that a move can take. Each value depends only on the k values before it.
        Here k is 2.
      </step>
      <step position="sub{1,2}(4)" show="strip">
        There are at most k moves, so no value is above k. That allows only finitely many different
        runs of k values, so some run must come back, say p sizes later. Here 0, 1 comes back, and p
        is 3.
      </step>
      <step position="sub{1,2}(8)" show="strip">
        <text>
          Now use induction on the size n, from the end of that run. Assume that the k values before
          n come back p sizes later. Then n and n + p have the same value too.
        </text>
        <question>Why?</question>
        <option>
          <label>It has worked every time so far</label>
          <why>That’s no proof. Taking 1, 3 or 4 starts with 0, 1, 0, 1, and then changes.</why>
        </option>
        <option right="yes">
          <label>Their moves reach the same values</label>
        </option>
      </step>
      <step position="sub{1,2}(11)" show="strip">
        So the assumption holds for n + 1 as well. By induction, every value from that run on comes
        back p sizes later.
      </step>
    </proof>
  </page>

  <page id="far">
    <title>Jump far ahead</title>
    <text>
      The values repeat every 3, and we call 3 their [term period: period]. Now that it’s proved,
      you can skip as many threes as you like.
    </text>
    <number position="sub{1,2}(50)" deal="sub{1,2}([31..59])">
      <hint>48 is a multiple of 3, so 50 has the same value as 2.</hint>
      <done>
        50 is 2 more than a multiple of 3, so its value is [value: sub{1,2}(50) = 2]. A row of a
        million is no harder.
      </done>
    </number>
  </page>

  <page id="shortest">
    <title>The shortest repeat</title>
    <text>
      These are the values for taking 1 or 3. The period is the length of the shortest run that
      repeats.
    </text>
    <strip position="sub{1,3}(11)" of="values" given="*"/>
    <number position="sub{1,3}(11)" ask="period"/>
  </page>

  <page id="longer">
    <title>Don’t stop too early</title>
    <text>
      Now you may take 1, 3 or 4. A move takes up to four, so a run of four values must come back
      before you can be sure.
    </text>
    <strip position="sub{1,3,4}(14)" of="values" given="*"/>
    <number position="sub{1,3,4}(14)" ask="period">
      <done>It began 0, 1, 0, 1, but the period is 7.</done>
    </number>
  </page>

  <check>
    <number deal="sub{1,2}([20..40])"/>
    <number deal="sub{1,2,3}([20..40])"/>
    <number ask="period" show="strip" deal="sub{[2,3|1,2,3|2,4|1,2,4]}(14)"/>
    <win deal="sub{1,3,4}([15..20])"/>
  </check>

  <recap>
    <point>With a fixed list of moves, the values always repeat in the end.</point>
    <point>If a move takes at most k, it’s enough to see a run of k values come back.</point>
  </recap>
</lesson>
