export const patch = `--- src/split.ts
+++ src/split.ts
@@ -1,5 +1,6 @@
 export function splitBill(totalCents: number, people: number): number[] {
-  const share = Math.round(totalCents / people);
+  const share = Math.floor(totalCents / people);
+  const leftover = totalCents % people;
   return shares(share, people);
 }
 
@@ -40,2 +41,2 @@
-export const currency = "USD";
+export const currency = "EUR";
 export const locale = "en";
`;
