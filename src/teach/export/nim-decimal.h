/* Writes a coordinate for SVG or TikZ: with a point in every locale, with no exponent, and many
 * times faster than printf(). */

#pragma once

#include <glib.h>

#define NIM_DECIMAL_SIZE 24

/* @number, rounded to at most 6 @places and without zeros at the end. It lasts as long as the block
 * that it is written in. */
#define NIM_DECIMAL(number, places)                                                                \
  nim_decimal_format ((number), (places), (char[NIM_DECIMAL_SIZE]){ 0 })

const char *nim_decimal_format (double number, guint places, char buffer[static NIM_DECIMAL_SIZE]);
