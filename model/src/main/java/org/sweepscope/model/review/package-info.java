/** A change against its base: the base from git, new and fixed findings, jobs and resolved recipes. */
@NullMarked
package org.sweepscope.model.review;

import org.jspecify.annotations.NullMarked;
