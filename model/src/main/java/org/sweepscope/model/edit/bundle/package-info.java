/** Entries with their matrix and one bound recipe per job, and the folder that holds them. */
@NullMarked
package org.sweepscope.model.edit.bundle;

import org.jspecify.annotations.NullMarked;
