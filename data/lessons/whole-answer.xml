<?xml version="1.0" encoding="UTF-8"?>
<lesson id="whole-answer" version="2">
  <title>The whole answer</title>
  <teaser position="3 5 6" show="pairs">
    Put the pieces together, and prove Bouton’s theorem.
  </teaser>

  <page id="cancel" theory="none">
    <title>Put it together</title>
    <text>
      You now have all the pieces. Write each row in powers of two: [sum: 4 1 = 5] and [sum: 4 2 =
      6]. The order doesn’t matter, and equal numbers cancel.
    </text>
    <number position="5 6" ask="missing" deal="[5..7] [3|6|12]">
      <hint>Which numbers cancel in 4 ⊕ 1 ⊕ 4 ⊕ 2?</hint>
      <done>
        The two 4s cancel, and [sum: 1 2 = 3] is left. You didn’t need a table, and you didn’t need
        to play.
      </done>
    </number>
    <again>Write each row in powers of two, cancel the equal ones, and add up what’s left.</again>
  </page>

  <page id="why">
    <title>The theorem</title>
    <text>
      Charles Bouton published this in 1901. On the board, each power of two is a [term bundle:
      bundle] of matches.
    </text>
    <proof result="bouton">
      <text>
        A Nim position is a trap exactly when every power of two appears in an even number of its
        rows.
      </text>
      <step position="3 5 6" show="bundles">
        <text>Each row is the ⊕ of its powers of two.</text>
        <option result="bound">
          <why>
            That only gives an upper limit. We need ⊕ and + to be equal for different powers of two.
          </why>
        </option>
        <option result="powers-of-two" right="yes">
          <why>Different powers of two add in the ordinary way.</why>
        </option>
      </step>
      <step position="3 5 6" show="pairs">
        <text>So in the ⊕ of all the rows, we can sort the powers and remove them in pairs.</text>
        <question>
          Order and grouping don’t matter, so we can sort them. Why can we remove pairs?
        </question>
        <option result="vector-space" right="yes">
          <why>For any number a, a ⊕ a = 0.</why>
        </option>
        <option result="missing-row">
          <why>That tells us that ⊕ has one answer, but not what it is. What is 4 ⊕ 4?</why>
        </option>
      </step>
      <step position="3 5 7" show="pairs">
        One copy is left of each power that appears an odd number of times. These add in the
        ordinary way, so the total is 0 exactly when none is left.
      </step>
      <step position="3 5 6" show="pairs">
        By Result 4, a position is a trap exactly when that total is 0.
      </step>
    </proof>
  </page>

  <page id="see-it" theory="bundles">
    <title>See it in the matches</title>
    <text>
      The ⊕ of all the rows is called their [term nim-sum: nim-sum], and now you can find it by eye.
      Pair off the equal bundles, and count the matches that are left over.
    </text>
    <number position="7 10 12" show="bundles" deal="[5..7] [9..11] [12..15]"/>
  </page>

  <page id="binary">
    <title>A shorter way to write it</title>
    <text>
      You don’t have to draw the bundles. For each row, put a 1 for every power of two that it has,
      and a 0 for the others. Then put a 1 under each column that has one left over.
    </text>
    <digits position="6 11" given="0,*" show="bundles">
      <done>
        Those are binary digits, and ⊕ is binary addition without carrying: [sum: 6 11 = 13]. We
        never chose binary. It came out of the game.
      </done>
    </digits>
  </page>

  <page id="move">
    <title>From the answer to the move</title>
    <text>
      You want to leave a nim-sum of 0. So pick a row, and change it to the ⊕ of all the others.
      That only works if it makes the row shorter.
    </text>
    <move position="9 12 7" show="sum" deal="[8..11] [12..15] [3..7]">
      <hint>[sum: 9 12 = 5]. Which row could you shorten to that?</hint>
    </move>
  </page>

  <page id="win">
    <title>Play it</title>
    <text>The computer never makes a mistake. But you go first, and this position can be won.</text>
    <win position="4 6 7" show="digits" deal="[3..5] [5..7] [6..9]">
      <done>You left a nim-sum of 0 every time, and now you know why that works.</done>
    </win>
  </page>

  <page id="own-numbers">
    <title>Your own numbers</title>
    <text>Try any three rows. The nim-sum decides who wins.</text>
    <try position="3 5 7" show="sum"/>
  </page>

  <check>
    <number deal="[3..7] [8..11] [12..15]"/>
    <judge deal="[3 [5|4] [6|7]|[5|6] [9|10] [12|15]]"/>
    <move deal="[3..7] [5..11] [9..14]"/>
  </check>

  <recap>
    <point>
      A position is a trap exactly when its powers of two all pair off. That’s Bouton’s theorem.
    </point>
    <point>⊕ is binary addition without carrying.</point>
    <point>To win, shorten one row to the ⊕ of all the others.</point>
  </recap>
</lesson>
