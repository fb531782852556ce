<?xml version="1.0" encoding="UTF-8"?>
<lesson id="winning-move" version="2" theory="bundles">
  <title>Setting a trap</title>
  <teaser position="3 4 5" show="pairs">One bundle has no partner. What can you do about it?</teaser>

  <page id="one-left">
    <title>The one left over</title>
    <text>
      Remember these rows? To win, hand your opponent a trap. Only one bundle is spoiling it, so
      untie that one and take its matches.
    </text>
    <untie position="3 4 5" show="pairs" deal="[2 5 6|3 5 7|1 4 7|1 2 7]">
      <done>
        Taking 2 from row A leaves [lost: 1 4 5]. That’s how you could have won your first game.
      </done>
    </untie>
    <again>Untie the bundle that’s left over, and take its matches.</again>
  </page>

  <page id="two-left">
    <title>Two left over</title>
    <text>You can untie as many bundles as you like, as long as they’re all in one row.</text>
    <untie position="1 3 7" show="pairs" deal="[2 3 7|3 4 4|2 2 5]"/>
  </page>

  <page id="make-a-partner">
    <title>Make a partner</title>
    <text>
      Two bundles are left over, but they’re in different rows. Untie the bigger one. Then tie some
      of its matches into a partner for the other, in one of the row’s empty boxes.
    </text>
    <untie position="1 3 4" show="pairs" deal="[2 3 4|1 4 6|1 2 4]">
      <done>You kept 2 as a partner and took the other 2. That leaves [lost: 1 3 2].</done>
    </untie>
    <again>Untie the biggest bundle that’s left over, and make partners from its matches.</again>
  </page>

  <page id="which-row">
    <title>Which row?</title>
    <text>Lots of people go straight for the longest row. Will that work here?</text>
    <untie position="9 6 8" show="pairs" deal="[8..11] [4..7] [8..11]">
      <done>
        The longest row was no help. Always start by untying the biggest bundle that’s left over.
      </done>
    </untie>
    <again>Start by untying the biggest bundle that’s left over.</again>
  </page>

  <page id="whole-game">
    <title>Beat the computer</title>
    <text>
      Now play a whole game. Every move the computer makes will break a pair, and you can always
      mend the pairs again.
    </text>
    <untie position="2 5 6" ask="game" show="pairs" deal="[2..3] [4..5] [6..7]">
      <done>You’ve beaten a computer that never makes a mistake. It never had a chance.</done>
    </untie>
  </page>

  <page id="no-lines">
    <title>Without the lines</title>
    <text>This time the pairs aren’t drawn for you. Find them by eye.</text>
    <untie position="2 3 5" deal="[1..3] [2..7] [4..7]"/>
  </page>

  <check>
    <untie deal="[1..3] [4..7] [4..7]" show="pairs"/>
    <untie deal="[2..3] [1..3] [4..6]"/>
    <untie deal="[2..7] [4..7] [8..10]"/>
  </check>

  <recap>
    <point>Untie the biggest bundle that’s left over, and stay in that row.</point>
    <point>For each smaller size that’s left over, untie it there or make it a partner.</point>
    <point>Take the loose matches. What you leave is a trap.</point>
  </recap>
</lesson>
