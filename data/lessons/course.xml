<?xml version="1.0" encoding="UTF-8"?>
<course>
  <module>
    <title>First steps</title>
    <teaser position="3 3">Win with two rows</teaser>
    <text>Learn the game, and find out how to win with one row and with two. Start here.</text>
    <include id="rules"/>
    <include id="one-or-two"/>
    <include id="winning-and-losing"/>
    <include id="two-rows"/>
    <include id="first-games"/>
  </module>
  <module>
    <title>The trick</title>
    <teaser position="3 4 5">Win any game of Nim</teaser>
    <text>
      Tie the matches into bundles, and you can win any game of Nim that can be won. This follows
      on from “First steps”.
    </text>
    <include id="bundles"/>
    <include id="pairing-off"/>
    <include id="winning-move"/>
    <include id="nim-sum"/>
    <include id="all-winning-moves"/>
    <include id="misere"/>
    <include id="rematch"/>
    <include id="trick-games"/>
  </module>
  <module>
    <title>Why it works</title>
    <teaser>Prove it yourself</teaser>
    <text>Find the winning rule from play alone, and prove it. All you need is “First steps”.</text>
    <table size="4" given="*"/>
    <include id="missing-row"/>
    <include id="side-by-side"/>
    <include id="new-addition"/>
    <include id="laws"/>
    <include id="never-more"/>
    <include id="powers-of-two"/>
    <include id="whole-answer"/>
    <include id="proof-games"/>
  </module>
  <module>
    <title>Beyond Nim</title>
    <teaser position="graph{a&gt;b,a&gt;c,b&gt;d,c&gt;d}(a)">Add any two games</teaser>
    <text>
      Give every game a value, and win several at once. Do “The trick” or “Why it works” first.
    </text>
    <include id="win-or-lose"/>
    <include id="mex"/>
    <include id="repeating-values"/>
    <include id="adding-games"/>
    <include id="worked-example"/>
    <include id="value-games"/>
  </module>
  <module>
    <title>Nim in disguise</title>
    <teaser position="turtles(THHT)">Find the hidden rows</teaser>
    <text>
      Some games don’t look like Nim at all, until you find their rows. Do “The trick” first.
    </text>
    <include id="nimble"/>
    <include id="turtles"/>
    <include id="silver-dollar"/>
    <include id="staircase"/>
    <include id="disguise-games"/>
  </module>
  <module>
    <title>Nim’s relatives</title>
    <teaser position="staircase(3,2,1)">Solve five classics</teaser>
    <text>Each of these games needs a new idea. Take them in any order, after “Beyond Nim”.</text>
    <include id="splitting-rows"/>
    <include id="wythoff"/>
    <include id="moore"/>
    <include id="fibonacci"/>
    <include id="chomp"/>
    <include id="family-games"/>
  </module>
</course>
