<?xml version="1.0" encoding="UTF-8"?>
<lesson id="turtles" version="2">
  <title>Turning Turtles</title>
  <teaser position="turtles(THTTHH)">
    Nothing is taken, and nothing moves. Where could the rows be hiding?
  </teaser>

  <page id="turn" theory="none">
    <title>Heads to tails</title>
    <text>
      Turn one head (H) over to tails, its blank side. If you like, also turn one coin to its left,
      whichever way up it is. Whoever leaves all tails wins. To turn two coins, pick the one on the
      right first.
    </text>
    <move position="turtles(THTH)" deal="turtles([HT|TH]T[TH|HT])">
      <hint>You can turn both heads in one move.</hint>
    </move>
  </page>

  <page id="three" theory="none">
    <title>Three heads</title>
    <text>Coins 1, 2 and 3 are heads. Try a few moves before you answer.</text>
    <judge position="turtles(HHH)" deal="turtles([HHH|HHTH|HTTHH|THHH])">
      <done>
        Heads at 1, 2 and 3 are a trap. So are Nim rows of 1, 2 and 3. Is that just chance?
      </done>
    </judge>
  </page>

  <page id="find">
    <title>Find the matches</title>
    <text>
      A head can be turned by itself, or together with any one coin to its left. Each of those is a
      different move. How long is a Nim row with the same number of moves?
    </text>
    <rows position="turtles(THTTHH)" deal="turtles([HT|TH][HT|TH][HT|TH])">
      <done>
        A head on coin 6 is a row of 6. Turning coins 6 and 4 shortens that row to 4, and turning
        coin 6 alone takes it all.
      </done>
    </rows>
  </page>

  <page id="carry">
    <title>Play the hidden game</title>
    <text>
      Find the move that makes the [term nim-sum: nim-sum] of the rows 0. Then play it with the
      coins. To shorten a row of 5 to 2, say, you’d turn coins 5 and 2.
    </text>
    <move position="turtles(THHTTH)" show="hidden" deal="turtles([HH|TH|HT]HT[HT|TH])">
      <hint>In Nim you’d bring the row of 6 down to 1.</hint>
    </move>
  </page>

  <page id="why">
    <title>What if it’s a head already?</title>
    <text>One kind of move doesn’t look like Nim at all, so let’s check it.</text>
    <proof result="turning-coins">
      <text>
        In Turning Turtles, the coins are a trap exactly when the numbers of the heads have the
        nim-sum 0.
      </text>
      <step position="turtles(THHTH)" show="hidden">
        Every move shortens one hidden row, and each way to shorten a row is a move.
      </step>
      <step position="turtles(THHTH)" show="hidden">
        <text>
          But if you turn coins 5 and 2 here, both their rows vanish. In Nim you’d be left with two
          rows of 2.
        </text>
        <question>Why doesn’t that matter?</question>
        <option right="yes">
          <label>Two equal rows cancel</label>
        </option>
        <option>
          <label>Short rows never matter</label>
          <why>Even one match can matter. [lost: 2 2] is a trap, and [won: 1 2 2] isn’t.</why>
        </option>
      </step>
      <step position="turtles(THHTH)" show="sum" ask="move">
        <text>
          So the nim-sum changes just as in Nim. If it’s 0, every move spoils it. If it isn’t, you
          can make it 0.
        </text>
        <question>Make it 0 here.</question>
      </step>
    </proof>
  </page>

  <page id="mock">
    <title>Other games with coins</title>
    <text>
      In Mock Turtles you may turn up to two coins to the left of the head. Each head still hides a
      row, but now their sizes go 1, 2, 4, 7, 8. “Beyond Nim” shows how to find these [term value:
      values].
    </text>
    <judge position="mock-turtles(HHHH)" show="hidden" deal="mock-turtles([HHHHT|HHTH|THHH|HHHH])">
      <done>
        [sum: 1 2 4 7 = 0]. The same idea solves Ruler, where you turn any number of neighbouring
        coins. Its rows go 1, 2, 1, 4, 1, 2, 1, 8.
      </done>
    </judge>
  </page>

  <check>
    <judge deal="turtles([HHH|HTTHH|THTHTH|TTHTHH|THHTH|HTHTTH|HTTHTH])"/>
    <move deal="turtles([HT|TH]H[HT|TH][HT|TH])"/>
    <win deal="turtles([HT|TH]HT[HT|TH])"/>
  </check>

  <recap>
    <point>In Turning Turtles, a head on coin n is a row of n matches.</point>
    <point>Turning two heads at once is a Nim move too, because two equal rows cancel.</point>
  </recap>
</lesson>
