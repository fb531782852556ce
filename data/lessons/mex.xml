<?xml version="1.0" encoding="UTF-8"?>
<lesson id="mex" version="2">
  <title>The mex rule</title>
  <teaser position="sub{1,3,4}(6)">You can find any game’s value without playing it once.</teaser>

  <page id="discover">
    <title>Spot the rule</title>
    <text>
      This is the map for taking 1 or 2. Each position carries the [term value: value] that you’d
      find by play. Compare each value with the ones that its arrows reach.
    </text>
    <choose position="sub{1,2}(5)" show="value-graph">
      <question>How do you get a position’s value?</question>
      <option position="sub{1,2}(3)" show="value-graph">
        <label>Add 1 to the biggest that it reaches</label>
        <why>
          That fails at the row of 3. It reaches 1 and 2, but its own value is [value: sub{1,2}(3) =
          0].
        </why>
      </option>
      <option position="sub{1,2}(4)" show="value-graph">
        <label>Count its arrows</label>
        <why>
          That fails at the row of 4. It has two arrows, but its value is [value: sub{1,2}(4) = 1].
        </why>
      </option>
      <option right="yes">
        <label>Take the first number that it doesn’t reach</label>
        <why>
          Count up from 0, and stop at the first number that’s missing. That number is called the
          mex, short for “minimum excluded”.
        </why>
      </option>
    </choose>
  </page>

  <page id="mex">
    <title>Label a map</title>
    <text>
      A position’s value is the [term mex: mex] of the values one move away: the first number,
      counting from 0, that’s missing. Start at the end, where there are no arrows at all.
    </text>
    <graph position="2 2" of="values">
      <done>
        The start reaches 2 and 3, but not 0. So its value is 0, and it’s a trap, just as the mirror
        told you.
      </done>
    </graph>
  </page>

  <page id="strip">
    <title>A new game</title>
    <text>
      Now you may take 1, 3 or 4. The arrows over the strip show which values you can reach.
    </text>
    <strip position="sub{1,3,4}(7)" of="values" given="0..2">
      <done>You found all these values without playing a single game.</done>
    </strip>
  </page>

  <page id="up">
    <title>When a value goes up</title>
    <text>
      A row of 6 has the value [value: sub{1,3,4}(6) = 2], so a Nim row of 2 cancels it. Its moves
      reach the values 0, 1 and 3. Your opponent has just taken one match, and pushed the value up
      to [value: sub{1,3,4}(5) = 3]. The Nim row can’t grow to match.
    </text>
    <move position="sub{1,3,4}(5) + nim(2)" show="strip">
      <question>Make the two values equal again.</question>
      <hint>Follow the arrows from 5. Does one of them reach the value 2?</hint>
      <done>
        You brought the value straight back down. That always works, because a position can reach
        every value below its own.
      </done>
    </move>
  </page>

  <page id="not-the-size">
    <title>Size isn’t value</title>
    <text>This row lets you take 1 or 3. Work up from an empty row in your head.</text>
    <number position="sub{1,3}(4)" deal="sub{1,3}([5..7])">
      <hint>
        Rows of 0, 1, 2 and 3 have the values [value: sub{1,3}(0) = 0], [value: sub{1,3}(1) = 1],
        [value: sub{1,3}(2) = 0] and [value: sub{1,3}(3) = 1].
      </hint>
    </number>
  </page>

  <page id="why">
    <title>Why the mex cancels a game</title>
    <text>
      By a game’s mex, we mean the mex of the values one move away. For this row of 6, that’s 2.
    </text>
    <proof result="mex">
      <text>A game beside a Nim row of n is a trap exactly when n is the game’s mex.</text>
      <method>
        We use induction on the length of the longest possible play. Assume that the rule holds for
        every position that ends sooner.
      </method>
      <step position="sub{1,3,4}(6) + nim(4)" show="strip" winning-move="B-2">
        If n is above the mex, shorten the Nim row to match. By our assumption, that leaves a trap.
      </step>
      <step position="sub{1,3,4}(6) + nim(1)" show="strip" ask="move">
        <text>
          If n is below the mex, the game has a move to the value n. That leaves a trap too.
        </text>
        <question>Find that move.</question>
      </step>
      <step position="sub{1,3,4}(6) + nim(2)" show="strip">
        <text>If n equals the mex, any move makes the two numbers differ.</text>
        <question>Why does a move in the game do that?</question>
        <option>
          <label>Every move lowers the value</label>
          <why>A move can raise it too. Going from 6 to 5 raises it from 2 to 3.</why>
        </option>
        <option right="yes">
          <label>No move reaches the mex</label>
        </option>
      </step>
      <step>
        By our assumption, each of those moves hands over a win. So the position is a trap.
      </step>
    </proof>
  </page>

  <check>
    <graph of="values" given="2" deal="[1 3|1 1 2|sub{2,3}(6)]"/>
    <number deal="sub{[2,3|1,4]}([4..6])"/>
    <move show="strip" deal="sub{1,3,4}([5|12]) + nim([1..2])"/>
  </check>

  <recap>
    <point>A position’s value is the mex of the values one move away.</point>
    <point>It can reach every smaller value, but never its own.</point>
    <point>If your opponent moves up to a higher value, move back down.</point>
  </recap>
</lesson>
