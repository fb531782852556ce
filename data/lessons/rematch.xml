<?xml version="1.0" encoding="UTF-8"?>
<lesson id="rematch" version="2" theory="bundles">
  <title>The rematch</title>
  <teaser position="3 4 5">The same rows, and the same computer. Are you ready?</teaser>

  <page id="warm-up">
    <title>Warm up</title>
    <text>
      The last match wins again. This is an ordinary board, with a box drawn round each bundle to
      help you. Take matches from the end of a row, as usual.
    </text>
    <move position="2 4 7" show="boxes" deal="[1..3] [4..6] [4..7]"/>
  </page>

  <page id="why">
    <title>Why it can’t go wrong</title>
    <text>Charles Bouton found the trick in 1901, and this is how he knew that it always works.</text>
    <proof result="bouton">
      <text>If every bundle has a partner, it’s a trap. If any bundle is left over, you can win.</text>
      <step position="3 5 6" show="pairs">
        <text>When every bundle has a partner, any move at all leaves one without.</text>
        <question>Why?</question>
        <option>
          <label>A move makes the total odd</label>
          <why>Not always. Take 2 from row C, and the total is still even.</why>
        </option>
        <option right="yes">
          <label>Only one row changes</label>
          <why>
            That row gains or loses a bundle of some size, and no other row changes to match.
          </why>
        </option>
        <option>
          <label>A move always takes a whole bundle</label>
          <why>Not always. You can take just one match out of a bundle of 4.</why>
        </option>
      </step>
      <step position="3 5 2" show="pairs" focus="B">
        When bundles are left over, untie the biggest. It holds more than all the smaller sizes
        together, so you can make every partner you need, and still take a match.
      </step>
      <step position="3 5 2" show="boxes" ask="move">
        <text>So you can always mend the pairs.</text>
        <question>Mend them here.</question>
        <done>Your opponent has to break a pair again.</done>
      </step>
      <step position="1 1" show="pairs">
        Your opponent always leaves a bundle without a partner, so they can never take the last
        match. But somebody has to, and so it must be you.
      </step>
    </proof>
  </page>

  <page id="with-boxes">
    <title>A practice game</title>
    <text>After each of the computer’s moves, look for the biggest bundle that’s left over.</text>
    <win position="1 5 7" show="boxes" deal="[1..3] [4..5] [6..7]"/>
  </page>

  <page id="no-boxes">
    <title>Nothing but matches</title>
    <text>Now the boxes are gone too. Tie up each row in your head, and look for partners.</text>
    <move position="2 3 6" deal="[1..3] [2..5] [4..7]">
      <hint>Row A is 2, row B is 2 + 1, and row C is 4 + 2. Which bundles are left over?</hint>
    </move>
  </page>

  <check>
    <move deal="[1..3] [3..6] [5..7]"/>
    <win position="3 4 5">
      <question>Here’s your rematch. Beat the computer, all by yourself.</question>
      <done>The same rows and the same computer, and this time you knew exactly what to do.</done>
    </win>
  </check>

  <recap>
    <point>Leave every bundle with a partner, move after move, and you can’t lose.</point>
    <point>If the game starts as a trap, politely let your opponent go first.</point>
    <point>You can now win every game of Nim that can be won.</point>
  </recap>
</lesson>
