/** The Runs screen: what was imported, and what was skipped. */
@NullMarked
package org.sweepscope.views.runs;

import org.jspecify.annotations.NullMarked;
