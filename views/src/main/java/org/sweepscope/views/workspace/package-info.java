/** The open workspace and its draft, which the Configs, Review and Sweep screens share. */
@NullMarked
package org.sweepscope.views.workspace;

import org.jspecify.annotations.NullMarked;
