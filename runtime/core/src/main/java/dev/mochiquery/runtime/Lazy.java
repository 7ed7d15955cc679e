package dev.mochiquery.runtime;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.stream.BaseStream;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** Streams and iterators over a {@link Cursor}, which is not even opened before the first row is asked for. */
public final class Lazy {
    private Lazy() {}

    /** An iterator that generated code has made for itself, and closes if it stops early. */
    public interface Resource<T> extends Iterator<T>, AutoCloseable {
        @Override
        void close();
    }

    /** A source that is closed only if the query opened it. Closing declares no checked exception. */
    public record Held<T extends @Nullable AutoCloseable>(T source, boolean isOwned) implements AutoCloseable {
        @Override
        public void close() {
            if (isOwned && source != null) {
                try {
                    source.close();
                } catch (IOException failure) {
                    throw new UncheckedIOException(failure);
                } catch (Exception failure) {
                    throw Checks.rethrow(failure);
                }
            }
        }
    }

    /** Null for null, and for any other iterator than those of {@link #iterator}, {@link #owning} and {@link Lists#chained}. */
    public static <T> @Nullable Resource<T> resourceOf(@Nullable Iterator<T> iterator) {
        return iterator instanceof Resource<T> resource ? resource : null;
    }

    /** An iterator that reads a source, as a {@link Resource} that closes that source. */
    public static <T> Iterator<T> owning(Iterator<T> rows, @Nullable AutoCloseable source) {
        return new Resource<>() {
            @Override
            public boolean hasNext() {
                return rows.hasNext();
            }

            @Override
            public T next() {
                return rows.next();
            }

            @Override
            public void close() {
                if (source != null) {
                    new Held<>(source, true).close();
                }
            }
        };
    }

    public static <T> Iterator<T> iterator(Supplier<Cursor<T>> open) {
        return new Rows<>(open);
    }

    public static <T> Stream<T> stream(Supplier<Cursor<T>> open) {
        Rows<T> rows = new Rows<>(open);
        return StreamSupport.stream(rows, false).onClose(rows::close);
    }

    public static LongStream longStream(Supplier<Cursor<Void>> open) {
        Longs longs = new Longs(open);
        return StreamSupport.longStream(longs, false).onClose(longs.rows::close);
    }

    public static IntStream intStream(Supplier<Cursor<Void>> open) {
        Longs longs = new Longs(open);
        return StreamSupport.intStream(
                        new Spliterators.AbstractIntSpliterator(Long.MAX_VALUE, Spliterator.ORDERED) {
                            @Override
                            public boolean tryAdvance(IntConsumer action) {
                                return longs.tryAdvance((long row) -> action.accept((int) row));
                            }

                            @Override
                            public void forEachRemaining(IntConsumer action) {
                                longs.forEachRemaining((long row) -> action.accept((int) row));
                            }
                        },
                        false)
                .onClose(longs.rows::close);
    }

    public static DoubleStream doubleStream(Supplier<Cursor<Void>> open) {
        Longs longs = new Longs(open);
        return StreamSupport.doubleStream(
                        new Spliterators.AbstractDoubleSpliterator(Long.MAX_VALUE, Spliterator.ORDERED) {
                            @Override
                            public boolean tryAdvance(DoubleConsumer action) {
                                return longs.tryAdvance((long row) -> action.accept(Double.longBitsToDouble(row)));
                            }

                            @Override
                            public void forEachRemaining(DoubleConsumer action) {
                                longs.forEachRemaining((long row) -> action.accept(Double.longBitsToDouble(row)));
                            }
                        },
                        false)
                .onClose(longs.rows::close);
    }

    /** Makes closing a result close a stream that it reads. */
    public static <S extends BaseStream<?, S>> S closing(S result, @Nullable BaseStream<?, ?> source) {
        return source == null ? result : result.onClose(source::close);
    }

    private static final class Rows<T> extends Spliterators.AbstractSpliterator<T> implements Resource<T> {
        private final Supplier<Cursor<T>> open;
        private @Nullable Cursor<T> cursor;

        Rows(Supplier<Cursor<T>> open) {
            super(Long.MAX_VALUE, ORDERED);
            this.open = open;
        }

        private Cursor<T> cursor() {
            if (cursor == null) {
                cursor = open.get();
            }
            return cursor;
        }

        @Override
        public void close() {
            if (cursor != null) {
                cursor.close();
            }
        }

        @Override
        public boolean hasNext() {
            return cursor().hasRow();
        }

        @Override
        public T next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            return cursor().take();
        }

        @Override
        public boolean tryAdvance(Consumer<? super T> action) {
            boolean hasNext = hasNext();
            if (hasNext) {
                action.accept(cursor().take());
            }
            return hasNext;
        }

        @Override
        public void forEachRemaining(Consumer<? super T> action) {
            cursor().drainTo(action);
        }
    }

    private static final class Longs extends Spliterators.AbstractLongSpliterator {
        private final Rows<Void> rows;

        Longs(Supplier<Cursor<Void>> open) {
            super(Long.MAX_VALUE, ORDERED);
            rows = new Rows<>(open);
        }

        @Override
        public boolean tryAdvance(LongConsumer action) {
            boolean hasNext = rows.hasNext();
            if (hasNext) {
                action.accept(rows.cursor().takeLong());
            }
            return hasNext;
        }

        @Override
        public void forEachRemaining(LongConsumer action) {
            rows.cursor().drainLongsTo(action);
        }
    }
}
