// Package store keeps named files on whatever a platform provides.
//
// A [Store] takes every change at once, and reads as if it had been stored.
// [Store.Flush] hands the changes to a [Device] in an order in which no file
// comes before one that it depends on, so a process may die between any two.
// What a device refuses waits in memory, for the next flush or for an export.
//
// Each game has its own files on the one device, under a prefix that [Store.Of] adds.
//
// A file that nothing else could make again is written twice. One that cannot be
// opened is never overwritten: it is set aside under another name.
package store
