<?xml version="1.0" encoding="UTF-8"?>
<course>
  <part>
    <title>First steps</title>
    <text>Learn the game, and solve it for one row and for two. Start here.</text>
    <include id="rules"/>
    <include id="one-or-two"/>
    <include id="winning-and-losing"/>
    <include id="two-rows"/>
  </part>
  <part>
    <title>The trick</title>
    <text>Learn to win any game of Nim that can be won. Follows “First steps”.</text>
    <include id="bundles"/>
    <include id="pairing-off"/>
    <include id="winning-move"/>
    <include id="nim-sum"/>
    <include id="all-winning-moves"/>
    <include id="misere"/>
    <include id="rematch"/>
  </part>
  <part>
    <title>Why it works</title>
    <text>Discover the winning rule from play alone. Also follows “First steps”.</text>
    <include id="missing-row"/>
    <include id="side-by-side"/>
    <include id="new-addition"/>
    <include id="laws"/>
    <include id="never-more"/>
    <include id="powers-of-two"/>
    <include id="whole-answer"/>
  </part>
  <part>
    <title>Beyond Nim</title>
    <text>Solve sums of other games. Follows either “The trick” or “Why it works”.</text>
    <include id="win-or-lose"/>
    <include id="mex"/>
    <include id="repeating-values"/>
    <include id="adding-games"/>
    <include id="worked-example"/>
  </part>
  <part>
    <title>Nim in disguise</title>
    <text>Find the rows of matches that other games hide. Follows “Beyond Nim”.</text>
    <include id="nimble"/>
    <include id="turtles"/>
    <include id="silver-dollar"/>
    <include id="staircase"/>
  </part>
  <part>
    <title>Nim’s relatives</title>
    <text>Solve five classic games, in any order. Follows “Beyond Nim”.</text>
    <include id="splitting-rows"/>
    <include id="wythoff"/>
    <include id="moore"/>
    <include id="fibonacci"/>
    <include id="chomp"/>
  </part>
</course>
