/* Reads a <proof>, and checks that each of its questions has an answer. */

#pragma once

#include "learn/tasks/nim-task-proof.h"

gboolean nim_proof_reader_read (NimProofTask *proof, NimXml *element, GError **error);
void nim_proof_reader_clear (NimTask *task);
