<?xml version="1.0" encoding="UTF-8"?>
<lesson id="nimble" version="2">
  <title>Nimble</title>
  <teaser position="nimble(1,4,6)">
    There isn’t a match in sight, yet you already know how to win.
  </teaser>

  <page id="one-coin" theory="none">
    <title>A coin on a strip</title>
    <text>
      In Nimble you move a coin to the left, as far as you like. A coin on square 0 is stuck.
      Whoever makes the last move wins.
    </text>
    <move position="nimble(4)" deal="nimble([3..6])">
      <hint>Leave your opponent with no move at all.</hint>
    </move>
  </page>

  <page id="two-coins" theory="none">
    <title>Two coins</title>
    <text>
      Move one coin in each turn. Coins can jump over each other, and they can share a square. Does
      this remind you of anything?
    </text>
    <win position="nimble(2,5)" deal="nimble([2..3],[4..6])">
      <hint>With two rows of matches, you made them equal and then copied every move.</hint>
      <done>That was the mirror strategy, without a single match.</done>
    </win>
  </page>

  <page id="find">
    <title>Find the matches</title>
    <text>
      If the mirror works here, perhaps this is Nim in disguise. Then each coin would be hiding a
      row of matches. Let’s find them.
    </text>
    <rows position="nimble(1,4,6)" deal="nimble([1..2],[3..4],[5..7])">
      <done>
        A coin on square 6 is a row of 6. Moving it two squares to the left is just like taking two
        matches.
      </done>
    </rows>
  </page>

  <page id="carry">
    <title>Play the hidden game</title>
    <text>
      The hidden rows are under the strip. Work out the move that makes their [term nim-sum:
      nim-sum] 0, and then make it with a coin.
    </text>
    <move position="nimble(3,4,5)" show="hidden" deal="nimble([2..3],[4..5],[6..7])">
      <hint>In Nim you’d bring the row of 3 down to 1.</hint>
    </move>
  </page>

  <page id="game">
    <title>Keep the rows in your head</title>
    <text>Now there are only the coins. Read the numbers of their squares, and play Nim.</text>
    <win position="nimble(2,5,6)" deal="nimble([1..3],[4..5],[6..7])">
      <done>To anyone watching, that looked like magic.</done>
    </win>
  </page>

  <check>
    <judge deal="nimble([1..3],[4..5],[6..7])"/>
    <move deal="nimble([1..3],[4..5],[6..7])"/>
    <move deal="nimble([2..5],[6..7],[8..10])"/>
  </check>

  <recap>
    <point>In Nimble, a coin on square n is a row of n matches.</point>
    <point>Moving a coin to the left is just like taking matches from its row.</point>
  </recap>
</lesson>
