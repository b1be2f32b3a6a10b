/** Shows YAML and diffs with findings marked. */
@NullMarked
package org.sweepscope.views.code;

import org.jspecify.annotations.NullMarked;
