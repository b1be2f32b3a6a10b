/** Unsaved changes to a workspace: making, showing, saving and exporting them. */
@NullMarked
package org.sweepscope.model.edit;

import org.jspecify.annotations.NullMarked;
