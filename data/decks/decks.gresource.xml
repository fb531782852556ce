<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/nimbery/Nimbery/decks">
    <file>maths-circle.nimbery</file>
    <file>nim-lecture.nimbery</file>
    <file>phrases.ini</file>
    <file>sums-of-games.nimbery</file>
  </gresource>
</gresources>
