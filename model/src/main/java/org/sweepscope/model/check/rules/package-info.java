/** One class per rule. */
@NullMarked
package org.sweepscope.model.check.rules;

import org.jspecify.annotations.NullMarked;
