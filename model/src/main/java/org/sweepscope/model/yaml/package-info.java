/** YAML as PyYAML reads it, with a source position for every value, and edits that keep all other bytes. */
@NullMarked
package org.sweepscope.model.yaml;

import org.jspecify.annotations.NullMarked;
