/** Edits of recipes that follow from what the user wants of a master entry. */
@NullMarked
package org.sweepscope.model.edit.recipe;

import org.jspecify.annotations.NullMarked;
