<?xml version="1.0" encoding="UTF-8"?>
<lesson id="mex" version="2">
  <title>The mex rule</title>
  <teaser position="sub{1,3,4}(6)">You can find any game’s value without playing it once.</teaser>

  <page id="discover">
    <title>Spot the rule</title>
    <text>
      This is the map for taking 1 or 2. Each position is marked with its [term value: value], which
      you could find by playing. Compare each value with the ones that its arrows reach.
    </text>
    <choose position="sub{1,2}(5)" show="value-graph">
      <question>How do you get a position’s value?</question>
      <option position="sub{1,2}(3)" show="value-graph">
        <label>Add 1 to the biggest value that it reaches</label>
        <why>
          That fails at the row of 3. It reaches the values 1 and 2, but its own value is [value:
          sub{1,2}(3) = 0].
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
      This is a map of Nim. A position’s value is the [term mex: mex] of the values one move away:
      the first number, counting from 0, that’s missing. Start at the end, where there are no arrows
      at all.
    </text>
    <graph position="2 2" of="values">
      <done>
        From the start you can reach the values 2 and 3, but not 0. So its value is 0, and it’s a
        trap, as two equal rows always are.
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
      Row A had 6 matches and the value [value: sub{1,3,4}(6) = 2], so the Nim row of 2 cancelled
      it. Then your opponent took one match, and its value went up to [value: sub{1,3,4}(5) = 3].
      You can’t copy that, because a Nim row can’t grow.
    </text>
    <move position="sub{1,3,4}(5) + nim(2)" show="strip" deal="sub{1,3,4}(12) + nim([1..2])">
      <question>Make the two values equal again.</question>
      <hint>Follow the arrows from 5. Does one of them reach the value 2?</hint>
      <done>
        The answer is to bring the value straight back down. That always works, because a position
        can reach every value below its own.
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
      You’ve been labelling positions by the mex rule. Let’s prove that the label really is the size
      of the Nim row that cancels the game. Row A’s label is 2.
    </text>
    <proof result="mex">
      <text>
        Label each position with the mex of the labels one move away. Then a game beside a Nim row
        of n is a trap exactly when n is its label.
      </text>
      <method>
        We use induction on the length of the longest possible play. Assume that the rule holds for
        every position that ends sooner.
      </method>
      <step position="sub{1,3,4}(6) + nim(4)" show="strip" winning-move="B-2">
        If n is more than the label, shorten the Nim row to match. By our assumption, that leaves a
        trap.
      </step>
      <step position="sub{1,3,4}(6) + nim(1)" show="strip" ask="move">
        <text>
          If n is less than the label, the game has a move to a position labelled n. That leaves a
          trap too.
        </text>
        <question>Find that move.</question>
      </step>
      <step position="sub{1,3,4}(6) + nim(2)" show="strip">
        <text>If n equals the label, every move makes the two numbers different.</text>
        <question>Why does a move in the game do that?</question>
        <option>
          <label>Every move lowers the label</label>
          <why>A move can raise it too. Going from 6 to 5 raises it from 2 to 3.</why>
        </option>
        <option right="yes">
          <label>The mex is a label that no move reaches</label>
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
